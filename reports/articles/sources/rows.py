from collections.abc import Callable
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from crcheck.errors import BadInput, Refusal
from reports.articles.incoming import Incoming
from reports.articles.teasers import EXCERPT


class Unassigned(BadInput):
    """Assigning a column would mend it. How is for the desk or the command to say."""


@dataclass(frozen=True)
class Link:
    """An article that has yet to be fetched."""

    url: str


@dataclass(frozen=True)
class Row:
    """An article, or why there is none, and where in its source it stood."""

    outcome: Incoming | Link | Refusal
    position: str = ""  # "7", "Sheet2!7" or, in a list, "#7". Empty for the source as a whole.
    external_id: str = ""
    note: str = ""  # What the user should know about an article that was read, a line each.
    set_aside: tuple[str, ...] = ()  # Lines of a text or a document that aren't the article.
    doubt: str = ""  # What to check, when the article may have been misread.
    has_unread: bool = False  # Whether the note names a column that could be assigned.

    @classmethod
    def attempt(
        cls, read: Callable[[], Incoming | Link], position: str = "", external_id: str = ""
    ) -> "Row":
        try:
            return cls(read(), position, external_id)
        except BadInput as error:
            return cls(error, position, external_id)

    def noting(self, *notes: str) -> "Row":
        return replace(self, note="\n".join(filter(None, (self.note, *notes))))

    def noting_unread(self, note: str) -> "Row":
        return replace(self, has_unread=True).noting(note) if note else self

    def as_excerpt(self, note: str = "") -> "Row":
        """Has the report say that the body is only a part, and leave its questions open."""
        if not isinstance(self.outcome, Incoming):
            return self
        warnings = tuple(dict.fromkeys((*self.outcome.warnings, EXCERPT)))
        return replace(self, outcome=replace(self.outcome, warnings=warnings)).noting(note)

    def explained(self) -> "Row":
        """With a note of what becomes of an excerpt, however it was known as one."""
        if isinstance(self.outcome, Incoming) and EXCERPT in self.outcome.warnings:
            return self.noting(_("The body is only an excerpt, so only the headline is audited."))
        return self

    def place(self, source: str) -> str:
        place = f"{source}:{self.position}" if self.position else source
        return f"{place} (id {self.external_id})" if self.external_id else place
