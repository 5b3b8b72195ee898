"""The base of commands that take --fetch."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _

from crcheck.errors import Refusal
from reports.articles.excerpts import fetch_full_text, is_marked_excerpt
from reports.articles.incoming import Incoming
from reports.articles.management.base import SourceCommand
from reports.articles.pages import when_due


class FetchingCommand(SourceCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--fetch", action="store_true", help="fetch the full text of rows that are excerpts"
        )

    def execute(self, *args: Any, **options: Any) -> Any:
        self.fetches = options.get("fetch", False)
        return super().execute(*args, **options)

    def complete(self, excerpt: Incoming) -> Incoming:
        return when_due(lambda: fetch_full_text(excerpt))

    def each_article(self, sources: Iterable[str], use: Callable[[Incoming], None]) -> None:
        """A row that can't be fetched is named, and used as the excerpt that it is."""
        counts = Counter(full=0, left=0)

        def use_in_full(incoming: Incoming) -> None:
            if is_marked_excerpt(incoming) and not self.fetches:
                counts["left"] += bool(incoming.url)
            elif is_marked_excerpt(incoming):
                try:
                    incoming = self.complete(incoming)
                    counts["full"] += 1
                except Refusal as refusal:
                    counts["left"] += 1
                    row = " ".join(filter(None, [incoming.external_id, incoming.url]))
                    words = {"row": row or incoming.title, "cause": refusal}
                    self.progress(_("%(row)s stays an excerpt: %(cause)s") % words)
            use(incoming)

        try:
            super().each_article(sources, use_in_full)
        finally:
            if self.fetches:
                self.progress(_("Full texts: %(full)d. Still excerpts: %(left)d.") % counts)
            elif counts["left"]:
                self.progress(_("Excerpts with a link: %(left)d. --fetch completes them.") % counts)
