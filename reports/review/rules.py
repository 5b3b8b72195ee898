"""What the workflow asks of a kind of document. `reports.publishing.kinds.Kind` adds the rest."""

from datetime import datetime
from typing import TYPE_CHECKING, Generic, TypeVar

from crcheck.history.changes import Actor
from reports.review.content import Maskable

if TYPE_CHECKING:
    from reports.review.models import Document, Revision

D = TypeVar("D", bound="Document")
C = TypeVar("C", bound=Maskable)


class Rules(Generic[D, C]):
    model: type[D]
    format: type[C]  # of a revision's content
    can_close = False  # whether "read, nothing to report" is a decision on this kind

    def describe(self, document: D, content: C) -> tuple[str, int]:
        """A title, and how urgent the review is: from 0 to 3, the most urgent."""
        raise NotImplementedError

    def priority(self, document: D, content: C) -> float:
        """Its place in the queue: the urgency, and a fraction that ranks equally urgent ones."""
        return self.describe(document, content)[1]

    def transcript(self, content: C) -> str:
        """The content as plain text, for showing what a revision changed."""
        raise NotImplementedError

    def admit(self, document: D, content: C, actor: Actor) -> C:
        """What to store when this actor replaces the newest content, if there is any yet.

        Raise NotAllowed for a change that isn't theirs to make.
        """
        return content

    def verify(self, document: D, content: C) -> None:
        """Raise BadInput unless the content is fit to be stored and published."""

    def verify_complete(self, document: D, content: C) -> None:
        """Raise BadInput if the content may be stored, but lacks something that readers need."""

    def verify_note(self, document: D, note: str) -> None:
        """Raise BadInput unless a correction's public note is fit to be published."""

    def is_update(self, published: C, content: C) -> bool:
        """Whether the content brings news, and corrects nothing that readers were told."""
        return False

    def approved(self, document: D, content: C, *, is_final: bool) -> None:
        """Write the rows that belong with an approval, before readers get anything."""

    def replaces(self, draft: D) -> list[D]:
        """The published documents that its first approval supersedes."""
        return []

    def overtaken_by(self, draft: D) -> D | None:
        """A published document that rests on newer material, and so bars its approval."""
        return None

    def planned_for(self, document: D) -> datetime | None:
        """The time before which an approval doesn't show it to readers."""
        return None

    def desk_terms(self, document: D, content: C) -> tuple[str, list[str]]:
        """The text and the tags by which the desk finds it."""
        return self.transcript(content), []

    def saved(self, document: D, revision: "Revision", content: C) -> None:
        """Write the rows that belong with a new revision."""
