from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _

from reports.articles.management.base import SourceCommand
from reports.stories.grouping.batch import Item, group_items


class Command(SourceCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        group = actions.add_parser("group", help=_("Print each event with its articles."))
        super().add_arguments(group)
        group.add_argument("--json", action="store_true", help="JSON Lines instead of text")

    def handle(self, *, sources: list[str], json: bool, **options: Any) -> None:
        items: list[Item] = []
        try:
            self.each_article(sources, lambda article: items.append(Item.of(article)))
        finally:  # A bad row fails the command, but doesn't cost the others their answer.
            for event in group_items(items):
                if json:
                    self.emit(asdict(event))
                else:
                    ids = ", ".join(filter(None, event.external_ids))
                    self.stdout.write(f"{event.title} ({len(event.external_ids)})\n  {ids}\n")
