from typing import Any

from django.core.management.base import CommandParser

from reports.articles.dates import KOREA
from reports.articles.incoming import Incoming
from reports.articles.management.fetching import FetchingCommand


class Command(FetchingCommand):
    takes_doubted = True

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--json", action="store_true", help="JSON Lines instead of text")

    def handle(self, *, sources: list[str], json: bool, **options: Any) -> None:
        self.each_article(sources, self._print_json if json else self._print_text)

    def _print_json(self, incoming: Incoming) -> None:
        self.emit(
            {
                "external_id": incoming.external_id,
                "title": incoming.title,
                "body": incoming.body,
                "outlet": incoming.outlet,
                "published": _date(incoming),
                "byline": incoming.byline,
                "url": incoming.url,
                "warnings": incoming.warnings,
            }
        )

    def _print_text(self, incoming: Incoming) -> None:
        credits = (incoming.outlet, incoming.byline, _date(incoming), incoming.url)
        parts = (incoming.title, " · ".join(filter(None, credits)), incoming.body)
        self.stdout.write("\n".join(filter(None, parts)) + "\n\n")


def _date(incoming: Incoming) -> str | None:
    return incoming.published.astimezone(KOREA).isoformat() if incoming.published else None
