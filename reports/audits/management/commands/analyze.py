from functools import partial
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from crcheck.engines import ENGINES
from crcheck.history.changes import System
from reports.articles.incoming import Incoming
from reports.articles.management.base import SourceCommand
from reports.audits.api.output import ReportSerializer
from reports.audits.drafting.services import audit_now
from reports.audits.public.markdown import for_command_line


class Command(SourceCommand):
    help = "Audit articles, save a draft for each and print it."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--engine", choices=ENGINES, default=settings.CRCHECK_ENGINE)
        parser.add_argument("--json", action="store_true", help="JSON Lines instead of Markdown")

    def handle(self, *, sources: list[str], engine: str, json: bool, **options: Any) -> None:
        self.serializer = ReportSerializer()  # slow to build
        self.each_article(sources, partial(self._audit, engine=engine, as_json=json))

    def _audit(self, incoming: Incoming, *, engine: str, as_json: bool) -> None:
        report = audit_now(incoming=incoming, engine=engine, actor=System("crcheck analyze"))
        if not as_json:
            self.stdout.write(for_command_line(report) + "\n")
            return
        data = self.serializer.to_representation(report)
        # A duplicate reuses an earlier article, but is answered under its own id.
        data["article"]["external_id"] = incoming.external_id
        self.emit(data)
