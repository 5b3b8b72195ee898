from functools import partial
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from crcheck.engines import ENGINES
from crcheck.history.changes import System
from reports.articles.details import disagreement
from reports.articles.excerpts import is_marked_excerpt
from reports.articles.incoming import Incoming
from reports.articles.management.fetching import FetchingCommand
from reports.articles.services import as_incoming, complete_article, store_article
from reports.audits.api.output import ReportSerializer
from reports.audits.drafting.services import audit_now
from reports.audits.public.markdown import for_command_line

ACTOR = System("crcheck analyze")


class Command(FetchingCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--engine", choices=ENGINES, default=settings.CRCHECK_ENGINE)
        parser.add_argument("--json", action="store_true", help="JSON Lines instead of Markdown")

    def handle(self, *, sources: list[str], engine: str, json: bool, **options: Any) -> None:
        self.serializer = ReportSerializer()  # slow to build
        self.each_article(sources, partial(self._audit, engine=engine, as_json=json))

    def complete(self, excerpt: Incoming) -> Incoming:
        """Stored at once, so that a second run fetches only what the first one didn't."""
        stored = store_article(incoming=excerpt, actor=ACTOR)
        if is_marked_excerpt(stored):
            full = super().complete(as_incoming(stored))
            complete_article(version=stored, full=full, actor=ACTOR)
        return excerpt  # which stands for the full text from now on

    def _audit(self, incoming: Incoming, *, engine: str, as_json: bool) -> None:
        report = audit_now(incoming=incoming, engine=engine, actor=ACTOR)
        if note := disagreement(report.article, incoming):
            self.progress(f"{incoming.external_id or incoming.title}: {note}")
        if not as_json:
            self.stdout.write(for_command_line(report) + "\n")
            return
        data = self.serializer.to_representation(report)
        # A duplicate reuses an earlier article, but is answered under its own id.
        data["article"]["external_id"] = incoming.external_id
        self.emit(data)
