from collections.abc import Iterator
from functools import partial
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _

from crcheck.engines import RULES, site_engine
from reports.articles.incoming import Incoming
from reports.articles.management.base import SourceCommand
from reports.claims.models.statements import StatementType
from reports.claims.planning.command import plan_from_file
from reports.claims.planning.formats import Plan
from reports.claims.statements.engines import sort_by_claude, sort_by_rules


class Command(SourceCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        statements = actions.add_parser("statements", help=_("Print each sentence's type."))
        super().add_arguments(statements)
        plan = actions.add_parser("plan", help=_("Print a research plan."))
        plan.add_argument("pack", metavar="PACK.json", help="a file, or - for stdin")
        for action in (statements, plan):
            action.add_argument("--json", action="store_true", help="JSON Lines instead of text")

    def handle(self, *, action: str, json: bool, **options: Any) -> None:
        if action == "statements":
            self.each_article(options["sources"], partial(self._print_statements, json=json))
        elif json:
            self.emit(plan_from_file(options["pack"]).to_json())
        else:
            self.stdout.write("\n".join(_outline(plan_from_file(options["pack"]))))

    def _print_statements(self, incoming: Incoming, *, json: bool) -> None:
        sorted_article = _sort(incoming)
        if json:
            self.emit(sorted_article)
            return
        lines = [incoming.title or incoming.external_id, sorted_article["notice"]]
        for kind in StatementType:
            if found := [s for s in sorted_article["statements"] if s["type"] == kind]:
                lines.append(f"  {kind.label}")
                lines += [f"    - {_speaker(s['speaker'])}{s['text']}" for s in found]
        self.stdout.write("\n".join(filter(None, lines)) + "\n\n")


def _sort(incoming: Incoming) -> dict[str, Any]:
    title, body, engine = incoming.title, incoming.body, site_engine()
    sentences, notice = sort_by_rules(title, body), ""
    if engine.calls_claude:
        sentences, notice = sort_by_claude(title, body, sentences, job_id=None)
    return {
        "external_id": incoming.external_id,
        "engine": (RULES if notice else engine).name,
        "notice": notice,
        "statements": [
            {"text": getattr(incoming, s["field"])[s["start"] : s["end"]], **s} for s in sentences
        ],
    }


def _speaker(name: str) -> str:
    return f"({name}) " if name else ""


def _outline(plan: Plan) -> Iterator[str]:
    yield plan.topic.title
    yield plan.objective.decision_target
    for requirement in plan.requirements:
        yield f"\n{requirement.req_id} ({', '.join(requirement.linked_claim_ids)})"
        for item in requirement.data_items:
            yield f"  {item.item_id} {item.description}"
            yield "    " + ", ".join(f"{s.tier} {s.source_class}" for s in item.preferred_sources)
            yield from (f"    - {criterion}" for criterion in item.acceptance_criteria)
    for heading, lines in (
        (_("Stop conditions"), plan.stop_conditions),
        (_("Open questions"), plan.open_questions),
        (_("Risks"), plan.risks),
    ):
        if lines:
            yield f"\n{heading}"
            yield from (f"  - {line}" for line in lines)
