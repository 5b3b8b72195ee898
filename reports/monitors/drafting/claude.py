"""Claude drafts the argument. It is given only what is public, and types no count or quotation."""

from decimal import ROUND_UP, Decimal
from importlib.resources import files
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import BaseModel

from crcheck.claude.client import Budget, Reading, Unusable, ask, most_cost
from crcheck.claude.errors import ClaudeError
from crcheck.claude.prompts import Prompt, frame, unescape
from crcheck.engines import site_engine
from crcheck.errors import BadInput, Conflict
from crcheck.history.changes import System
from crcheck.jobs.models import Job, Priority
from crcheck.jobs.services import enqueue
from crcheck.korean.text import normalise
from ethics.prose import check_prose, quoted_spans
from reports.audits.grounding import check_facts
from reports.monitors.cautions import typed_counts
from reports.monitors.content import TEXT, Section
from reports.monitors.counting.freezing import basis_of
from reports.monitors.drafting.outline import arranged
from reports.monitors.figures import REFERENCE, Figures
from reports.monitors.models import Monitor
from reports.monitors.public.page import MonitorPage
from reports.publishing.building import preview
from reports.publishing.redaction import labelled
from reports.review import roles, workflow
from reports.review.steps import wrong_state

ARGUE = "draft_argument"
VERSION = "argue.v1"  # A file beside this one. Calls record the name: new wording, new file.
CONCLUSION = f"{TEXT}conclusion"

_MAX_TOKENS, _REPLY_TOKENS, _MOST_FIGURES, _LONGEST = 6000, 3000, 150, 1500


class Passage(BaseModel):
    section: str
    heading: str
    text: str


class Argument(BaseModel):
    lead: str
    sections: list[Passage]
    conclusion: Passage


class _Brief:
    """What Claude is told, from the page as readers would get it."""

    def __init__(self, monitor: Monitor) -> None:
        page: MonitorPage = preview(monitor)[0]
        self.figures = Figures(page.counts)
        self.keys = {section.key for section in page.sections if section.examples}
        self.facts = [page.title, *page.method]
        sections: list[str] = []
        for section in page.sections:
            lines = [f"{section.key} {section.heading}: {section.text}"]
            for example in section.examples:
                finding = example.finding
                lines.append(f"- {example.outlet}: {finding.label}. {finding.explanation}")
            sections += map(labelled, lines)
        self.facts += [*sections, *(tally.outlet for tally in page.counts.outlets)]
        figures = [f"{f.name} = {f.value}" for f in self.figures][:_MOST_FIGURES]
        frames = [
            frame("title", [page.title]),
            frame("method", list(page.method)),
            frame("figures", figures),
            frame("sections", sections),
            frame("write", sorted(self.keys)),
        ]
        self.prompt = Prompt(
            purpose=ARGUE,
            version=VERSION,
            system=(files(__package__) / f"{VERSION}.md").read_text(encoding="utf-8"),
            user="\n".join(frames),
            reply_type=Argument,
            max_tokens=_MAX_TOKENS,
        )

    def read(self, reply: Argument) -> Reading[Argument]:
        """A section that fails the checks keeps the machine's plain text."""
        sections = []
        for passage in reply.sections:
            try:
                sections.append(self._passage(passage, self.keys))
            except Unusable:
                continue
        conclusion = self._passage(
            reply.conclusion.model_copy(update={"section": CONCLUSION}), {CONCLUSION}
        )
        argument = Argument(
            lead=self._checked(reply.lead), sections=sections, conclusion=conclusion
        )
        return Reading(argument, partial=len(sections) < len(reply.sections))

    def _passage(self, passage: Passage, keys: set[str]) -> Passage:
        if passage.section not in keys:
            raise Unusable("It wasn't asked for this section.")
        heading = " ".join(self._checked(passage.heading, longest=60).split())
        return Passage(section=passage.section, heading=heading, text=self._checked(passage.text))

    def _checked(self, text: str, longest: int = _LONGEST) -> str:
        text = normalise(unescape(text))
        own = REFERENCE.sub("그것", text)
        if not 0 < len(text) <= longest or quoted_spans(own) or typed_counts(own):
            raise Unusable("Only the server quotes and counts.")
        try:
            self.figures.require_known(text)
            check_prose(own, sources=self.facts, provisions=())
            check_facts(own, self.facts)
        except BadInput as error:
            raise Unusable(str(error)) from error
        return text


def is_offered() -> bool:
    return site_engine().calls_claude


def price(monitor: Monitor) -> Decimal:
    """An upper estimate, in dollars and whole cents."""
    prompt = _Brief(monitor).prompt
    return (_budget(prompt).dollars + most_cost(prompt)).quantize(Decimal("0.01"), ROUND_UP)


@transaction.atomic
def request_argument(monitor: Monitor, *, actor: User, max_cost_usd: Decimal) -> Job:
    roles.require(actor, roles.EDIT)
    if not is_offered():
        raise Conflict(_("Drafting the argument needs the Claude engine, which is switched off."))
    if not monitor.is_open:
        raise wrong_state(monitor)
    if (cost := price(monitor)) > max_cost_usd:
        raise Conflict(_("This may cost up to $%s, more than you confirmed.") % cost)
    payload, key = {"monitor": monitor.pk}, str(monitor.pk)
    return enqueue(
        kind=ARGUE,
        payload=payload,
        title=str(monitor),
        actor=actor,
        priority=Priority.HIGH,
        key=key,
    )


def write(monitor: Monitor, *, job_id: int | None) -> Argument:
    brief = _Brief(monitor)
    try:
        return ask(brief.prompt, read=brief.read, job_id=job_id, budget=_budget(brief.prompt))
    except ClaudeError as error:
        # A refusal ends the job. Another attempt would spend beyond the price that was shown.
        raise Conflict(str(error)) from error


def save(monitor: Monitor, argument: Argument) -> Monitor:
    """Into the boxes that nobody has written in, so that no word of an editor's is replaced."""

    def amend(monitor: Monitor) -> dict[str, Any]:
        content = monitor.content
        sections = arranged(content, basis_of(monitor, content).counts)
        if not any(section.key == CONCLUSION for section in sections):
            # After the faults, which it sums up, and before the tables.
            place = max((n + 1 for n, s in enumerate(sections) if s.criterion), default=0)
            sections.insert(place, Section(key=CONCLUSION))
        written = {p.section: p for p in (*argument.sections, argument.conclusion)}
        for place, section in enumerate(sections):
            if passage := written.get(section.key):
                words = {"heading": passage.heading, "text": passage.text}
                sections[place] = Section(**(words | section.model_dump(exclude_none=True)))
        lead = argument.lead if content.lead is None else content.lead
        return content.model_copy(update={"lead": lead, "sections": tuple(sections)}).to_json()

    return workflow.supplement(
        monitor, amend=amend, actor=System("worker"), reason="논지 초안 작성"
    )


def _budget(prompt: Prompt[Argument]) -> Budget:
    """Enough for one full reply of the strong model."""
    return Budget(prompt.price(settings.CRCHECK_CLAUDE_STRONG_MODEL, _MAX_TOKENS), _REPLY_TOKENS)
