"""A review in progress: what stands on the editor's screen, saved or not.

The form carries all of it, so the server keeps nothing between two requests.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar

from django.http import QueryDict
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.korean.article import Span
from crcheck.korean.text import normalise
from criteria.library import load_library
from criteria.specs import Severity
from reports.audits.content import SEVERITY_ORDER, Content, Evidence, Finding, Wording
from reports.audits.editing import FindingEdit
from reports.audits.wording import OF_FINDING, OF_REPORT, texts_of

T = TypeVar("T")

_CHANGED = {"headline": "제목", "verdict": "판정", "assessment": "총평", "praise": "잘한 점"}


@dataclass(frozen=True)
class Card:
    """One finding, as pointers and typed text."""

    question: str
    texts: Mapping[str, str] = field(default_factory=lambda: texts_of(Wording()))  # by box
    severity: Severity | None = None
    spans: tuple[Span, ...] = ()
    provisions: tuple[str, ...] = ()
    evidence_shown: bool = False
    dismissal: str | None = None  # the reason; None while the finding stands

    @classmethod
    def of(cls, finding: Finding, dismissal: str | None = None) -> Self:
        return cls(
            question=finding.question,
            texts=texts_of(finding),
            severity=finding.severity,
            spans=tuple(map(span_of, finding.evidence)),
            provisions=tuple(citation.provision for citation in finding.citations),
            evidence_shown=finding.shows_sensitive_evidence,
            dismissal=dismissal,
        )

    @classmethod
    def posted(cls, data: QueryDict, question: str, saved: Finding | None) -> Self:
        """A box that the form lacks keeps what was saved."""
        texts, chosen = texts_of(saved or Wording()), data.get(f"{question}-severity")
        severity = saved.severity if saved else None
        why = normalise(data.get(f"{question}-why", ""))
        return cls(
            question=question,
            texts={
                name: OF_FINDING[name].tidy(data.get(f"{question}-{name}", text), text)
                for name, text in texts.items()
            },
            severity=next((each for each in SEVERITY_ORDER if each == chosen), severity),
            spans=tuple(map(read_span, data.getlist(f"{question}-evidence"))),
            provisions=tuple(data.getlist(f"{question}-provisions")),
            evidence_shown=data.get(f"{question}-readers") == "shown",
            dismissal=why if f"{question}-dismiss" in data else None,
        )

    @property
    def stands(self) -> bool:
        return self.dismissal is None

    def reworded(self, saved: Finding) -> list[str]:
        """The boxes that differ from the finding."""
        return [name for name, text in texts_of(saved).items() if self.texts[name] != text]

    def edit(self) -> FindingEdit:
        return FindingEdit(
            question=self.question,
            explanation=self.texts["explanation"],
            spans=self.spans,
            provisions=self.provisions,
            evidence_shown=self.evidence_shown,
            severity=self.severity,
            texts=self.texts,
        )


@dataclass(frozen=True)
class Worksheet:
    base: Content  # the revision that the editor started from
    cards: dict[str, Card]
    texts: Mapping[str, str]  # about the report as a whole, by box
    masked: tuple[str, ...]
    # For each box, the findings that stood when it was last typed in, as "[1-1-1-a 1-7-3-a]".
    written_for: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, content: Content) -> Self:
        cards = [Card.of(finding) for finding in content.findings]
        cards += [Card.of(item.finding, item.reason) for item in content.dismissed]
        texts = {name: box.text(content) for name, box in OF_REPORT.items()}
        return cls(content, {card.question: card for card in cards}, texts, content.masked)

    @classmethod
    def posted(cls, data: QueryDict, base: Content) -> Self:
        """A form without the editable part, as a closed report's is, changes nothing."""
        saved, offered = cls.of(base), base.on_offer
        if "assessment" not in data:
            return saved
        return cls(
            base=base,
            cards={q: Card.posted(data, q, offered.get(q)) for q in data.getlist("card")},
            texts={
                n: OF_REPORT[n].tidy(data.get(n, text), text) for n, text in saved.texts.items()
            },
            masked=tuple(map(normalise, data.getlist("masked"))),
            written_for={name: data.get(f"{name}-for", "") for name in OF_REPORT},
        )

    def with_card(self, card: Card) -> Self:
        return replace(self, cards={**self.cards, card.question: card})

    def edits(self) -> dict[str, Any]:
        """The arguments for edit_report."""
        standing = [card for card in self.cards.values() if card.stands]
        offered = self.base.on_offer
        written_for = {n: then.strip("[]").split() for n, then in self.written_for.items() if then}
        return {
            "findings": [card.edit() for card in standing],
            # One that was written and dismissed before a save leaves no trace.
            "dismissed": {
                q: card.dismissal
                for q, card in self.cards.items()
                if not card.stands and q in offered
            },
            **self.texts,
            "written_for": written_for,
            "masked": self.masked,
        }

    def changes(self) -> list[str]:
        """What the editor changed, in words for the log."""
        saved, doubted = self.of(self.base), {doubt.question for doubt in self.base.doubts}
        changes = [
            f"‘{self._label(question)}’ {change}"
            for question, card in self.cards.items()
            if (change := _change(saved.cards.get(question), card, question in doubted))
        ]
        changes += [f"{_CHANGED[n]} 수정" for n in OF_REPORT if self.texts[n] != saved.texts[n]]
        changes.append("가림 처리 변경" if self.masked != saved.masked else "")
        return list(filter(None, changes))

    def _label(self, question: str) -> str:
        named = self.base.on_offer.get(question) or load_library().questions.get(question)
        return named.label if named else question

    def lost_wording(self) -> list[str]:
        """What was typed into findings that are dismissed, perhaps by a colleague meanwhile."""
        offered = self.base.on_offer
        gone = [card for q, card in self.cards.items() if not card.stands and q in offered]
        typed = (
            card.texts[name] for card in gone for name in card.reworded(offered[card.question])
        )
        return list(filter(None, typed))

    def keeping(self, name: str, text: str) -> Self:
        """With this text in the box, as written for the findings that stand now."""
        standing = " ".join(sorted(q for q, card in self.cards.items() if card.stands))
        written_for = {**self.written_for, name: f"[{standing}]"}
        return replace(self, texts={**self.texts, name: text}, written_for=written_for)

    def typed_text(self) -> list[str]:
        """What the editor wrote, to hand back when the form can't be shown again."""
        saved, typed = self.of(self.base)._texts(), self._texts()
        return [text for text in typed if text and text not in saved]

    def _texts(self) -> list[str]:
        cards = self.cards.values()
        typed = [text or "" for card in cards for text in (*card.texts.values(), card.dismissal)]
        return [*typed, *self.texts.values()]

    def rebased(self, newest: Content) -> Self:
        """The editor's changes laid over a newer revision. Where both changed, the editor's win."""
        old, merged = self.of(self.base), self.of(newest)
        offered = self.base.on_offer
        for question, mine in self.cards.items():
            if mine != old.cards.get(question):
                start = Card.of(offered[question]) if question in offered else Card(question)
                before = old.cards.get(question, start)
                theirs = merged.cards.get(question)
                merged = merged.with_card(_merge(before, mine, theirs) if theirs else mine)
        return replace(
            merged,
            texts=_each(old.texts, self.texts, merged.texts),
            masked=_both(old.masked, self.masked, merged.masked),
            written_for=self.written_for,
        )


def span_of(evidence: Evidence) -> Span:
    return Span(evidence.field, evidence.start, evidence.end)


def write_span(span: Span | Evidence) -> str:
    return f"{span.field}:{span.start}:{span.end}"


def read_span(text: str) -> Span:
    match = re.fullmatch(r"(title|body):([0-9]{1,9}):([0-9]{1,9})", text)
    if match is None:
        raise BadInput(_("Select some words in the article first."))
    return Span("title" if match[1] == "title" else "body", int(match[2]), int(match[3]))


def _change(saved: Card | None, card: Card, was_doubt: bool) -> str:
    if saved is None and was_doubt:
        return "의심에서 지적으로 올림" if card.stands else f"의심 기각({card.dismissal})"
    if saved is None:
        return "추가" if card.stands else ""
    if card.stands:
        return "" if card == saved else ("수정" if saved.stands else "복원")
    return "" if card.dismissal == saved.dismissal else f"기각({card.dismissal})"


def _merge(old: Card, mine: Card, theirs: Card) -> Card:
    return Card(
        question=mine.question,
        texts=_each(old.texts, mine.texts, theirs.texts),
        severity=_pick(old.severity, mine.severity, theirs.severity),
        spans=_both(old.spans, mine.spans, theirs.spans),
        provisions=_both(old.provisions, mine.provisions, theirs.provisions),
        evidence_shown=_pick(old.evidence_shown, mine.evidence_shown, theirs.evidence_shown),
        dismissal=_pick(old.dismissal, mine.dismissal, theirs.dismissal),
    )


def _pick(old: T, mine: T, theirs: T) -> T:
    return theirs if mine == old else mine


def _each(old: Mapping[str, T], mine: Mapping[str, T], theirs: Mapping[str, T]) -> dict[str, T]:
    return {name: _pick(old[name], mine[name], theirs[name]) for name in mine}


def _both(old: tuple[T, ...], mine: tuple[T, ...], theirs: tuple[T, ...]) -> tuple[T, ...]:
    """Their list, with my additions and without my removals."""
    kept = [item for item in theirs if item in mine or item not in old]
    return tuple(dict.fromkeys([*kept, *(item for item in mine if item not in old)]))
