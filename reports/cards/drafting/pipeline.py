"""From a published document to a deck's content: lock the facts, write, check, write again."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from django.utils import translation

from crcheck.claude.errors import ClaudeError
from crcheck.engines import CLAUDE, RULES, Engine, implementation
from reports.cards.content import Check, Content, Fact, Slide
from reports.cards.drafting import checking, claude, rules
from reports.cards.drafting.material import Material, material_of
from reports.cards.entities.classify import entities_of
from reports.cards.facts import facts_of
from reports.cards.gates.approval import Failure, failures
from reports.review.models import Document

REGENERATIONS = 3


def compose(source: Document, *, engine: str, job_id: int | None = None) -> Content:
    """Saves nothing. Never call this inside a transaction, since it may ask Claude."""
    with translation.override("ko"):  # the deck stores the gates' messages
        material = material_of(source)
        facts = facts_of(material.text, names=[credit.outlet for credit in material.credits])
        attempts = _Attempts(source, material, facts)
        writers: dict[Engine, Callable[[], tuple[Slide, ...]]]
        writers = {RULES: attempts.by_rules, CLAUDE: partial(attempts.by_claude, job_id)}
        notices = []
        try:
            slides = implementation(engine, writers)()
        except ClaudeError as error:
            notices.append(f"{error} 그래서 Claude 대신 규칙 엔진이 초안을 만들었습니다.")
            engine, slides = RULES.name, attempts.by_rules()
        content = attempts.content(slides, engine)
        outcome = {
            "entities": entities_of(content, engine=engine, job_id=job_id),
            "degraded": bool(attempts.faults(slides)),
            "failures": tuple(attempts.log),
            "notices": tuple(notices),
            "checks": attempts.checks,
        }
        return content.model_copy(update=outcome)


@dataclass
class _Attempts:
    source: Document
    material: Material
    facts: tuple[Fact, ...]
    log: list[str] = field(default_factory=list)
    checks: tuple[Check, ...] = ()
    _refused: int = 0
    _checked: dict[tuple[Slide, ...], list[Failure]] = field(default_factory=dict)

    def by_rules(self) -> tuple[Slide, ...]:
        material = rules.fitting(self.material)
        for _attempt in range(1 + REGENERATIONS):
            slides = rules.write(material)
            shorter = rules.without(material, self._note(slides))
            if shorter == material:
                break
            material = shorter
        return slides

    def by_claude(self, job_id: int | None) -> tuple[Slide, ...]:
        points = enumerate(rules.chosen(self.material), 1)
        its_own = [0, *(at for at, point in points if not claude.is_set(point))]
        contradicted: set[int] = set()
        for _attempt in range(1 + REGENERATIONS):
            slides = claude.write(
                self.material,
                self.facts,
                failures=self.log,
                passes=lambda slides: not self.faults(slides),
                job_id=job_id,
            )
            if self._note(slides) & set(its_own):
                contradicted = set()
            elif not (contradicted := self._check(slides, its_own, job_id)):
                return slides
        return self._reverted(slides, contradicted)

    def _check(self, slides: tuple[Slide, ...], written: list[int], job_id: int | None) -> set[int]:
        """Have these slides read against the source, and return those that contradict it."""
        self.checks = checking.check([slides[at] for at in written], self.material, job_id=job_id)
        checked = zip(written, self.checks, strict=False)  # there may be no answer
        reasons = {at: check.reason for at, check in checked if check.outcome == "contradicted"}
        self._refused += bool(reasons)
        self.log += [
            f"{self._refused}차 시도, {Failure('check', at, f'원문과 어긋납니다. {why}', True)}"
            for at, why in reasons.items()
        ]
        return set(reasons)

    def _reverted(self, slides: tuple[Slide, ...], places: set[int]) -> tuple[Slide, ...]:
        """With the source's own words on these slides."""
        own = rules.write(self.material)
        return tuple(own[at] if at in places else slide for at, slide in enumerate(slides))

    def content(self, slides: tuple[Slide, ...], engine: str = "") -> Content:
        return Content(
            engine=engine,
            type=self.material.type,
            slides=slides,
            source_revision=self.material.revision,
            caveats=self.material.caveats,
            credits=self.material.credits,
            facts=self.facts,
            topics=self.material.topics,
        )

    def faults(self, slides: tuple[Slide, ...]) -> list[Failure]:
        """Those that other words could mend. The rest, such as a sign-off, wait for the desk."""
        if slides not in self._checked:
            found = failures(self.content(slides), self.source)
            self._checked[slides] = [failure for failure in found if failure.fixable]
        return self._checked[slides]

    def _note(self, slides: tuple[Slide, ...]) -> set[int]:
        """Log why an attempt failed, and return the slides at fault."""
        faults = self.faults(slides)
        self._refused += bool(faults)
        self.log += [f"{self._refused}차 시도, {fault}" for fault in faults]
        return {fault.slide or 0 for fault in faults}
