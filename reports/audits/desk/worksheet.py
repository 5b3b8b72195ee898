"""A review in progress: what stands on the editor's screen, saved or not.

The form carries all of it, so the server keeps nothing between two requests.
"""

import re
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from django.http import QueryDict
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.korean.article import Span
from crcheck.korean.text import normalise
from criteria.library import load_library
from reports.audits.content import Content, Evidence, Finding
from reports.audits.editing import FindingEdit

T = TypeVar("T")


@dataclass(frozen=True)
class Card:
    """One finding, as pointers and typed text."""

    question: str
    explanation: str = ""
    spans: tuple[Span, ...] = ()
    provisions: tuple[str, ...] = ()
    evidence_shown: bool = False
    dismissal: str | None = None  # the reason; None while the finding stands

    @classmethod
    def of(cls, finding: Finding, dismissal: str | None = None) -> Self:
        return cls(
            question=finding.question,
            explanation=finding.explanation,
            spans=tuple(map(span_of, finding.evidence)),
            provisions=tuple(citation.provision for citation in finding.citations),
            evidence_shown=finding.evidence_shown,
            dismissal=dismissal,
        )

    @classmethod
    def posted(cls, data: QueryDict, question: str) -> Self:
        why = normalise(data.get(f"{question}-why", ""))
        return cls(
            question=question,
            explanation=normalise(data.get(f"{question}-explanation", "")),
            spans=tuple(map(read_span, data.getlist(f"{question}-evidence"))),
            provisions=tuple(data.getlist(f"{question}-provisions")),
            evidence_shown=data.get(f"{question}-readers") == "shown",
            dismissal=why if f"{question}-dismiss" in data else None,
        )

    @property
    def stands(self) -> bool:
        return self.dismissal is None


@dataclass(frozen=True)
class Worksheet:
    base: Content  # the revision that the editor started from
    cards: dict[str, Card]
    assessment: str
    masked: tuple[str, ...]
    # The findings that stood when the assessment was last typed in, such as "[1-1-1-a 1-7-3-a]".
    written_for: str = ""

    @classmethod
    def of(cls, content: Content) -> Self:
        cards = [Card.of(finding) for finding in content.findings]
        cards += [Card.of(item.finding, item.reason) for item in content.dismissed]
        return cls(content, {c.question: c for c in cards}, content.assessment, content.masked)

    @classmethod
    def posted(cls, data: QueryDict, base: Content) -> Self:
        """A form without the editable part, as a closed report's is, changes nothing."""
        if "assessment" not in data:
            return cls.of(base)
        return cls(
            base=base,
            cards={question: Card.posted(data, question) for question in data.getlist("card")},
            assessment=normalise(data.get("assessment", "")),
            masked=tuple(map(normalise, data.getlist("masked"))),
            written_for=data.get("written_for", ""),
        )

    def with_card(self, card: Card) -> Self:
        return replace(self, cards={**self.cards, card.question: card})

    def edits(self) -> dict[str, Any]:
        """The arguments for edit_report."""
        standing = [card for card in self.cards.values() if card.stands]
        known = self.base.known_findings
        questions = " ".join(sorted(card.question for card in standing))
        outdated = self.written_for not in ("", f"[{questions}]")
        return {
            "findings": [
                FindingEdit(c.question, c.explanation, c.spans, c.provisions, c.evidence_shown)
                for c in standing
            ],
            # One that was added and dismissed before a save leaves no trace.
            "dismissed": {
                q: card.dismissal
                for q, card in self.cards.items()
                if not card.stands and q in known
            },
            "assessment": "" if outdated else self.assessment,
            "masked": self.masked,
        }

    def changes(self) -> list[str]:
        """What the editor changed, in words for the log."""
        saved = self.of(self.base)
        changes = [
            f"‘{self._label(question)}’ {change}"
            for question, card in self.cards.items()
            if (change := _change(saved.cards.get(question), card))
        ]
        changes.append("총평 수정" if self.assessment != saved.assessment else "")
        changes.append("가림 처리 변경" if self.masked != saved.masked else "")
        return list(filter(None, changes))

    def _label(self, question: str) -> str:
        named = self.base.known_findings.get(question) or load_library().questions.get(question)
        return named.label if named else question

    def loses_wording(self, card: Card) -> bool:
        """Whether it was reworded and is dismissed, perhaps by a colleague meanwhile."""
        saved = self.base.known_findings.get(card.question)
        return bool(saved and not card.stands and card.explanation != saved.explanation)

    def typed_text(self) -> list[str]:
        """What the editor wrote, to hand back when the form can't be shown again."""
        saved, typed = self.of(self.base)._texts(), self._texts()
        return [text for text in typed if text and text not in saved]

    def _texts(self) -> list[str]:
        cards = self.cards.values()
        return [*(t or "" for c in cards for t in (c.explanation, c.dismissal)), self.assessment]

    def rebased(self, newest: Content) -> Self:
        """The editor's changes laid over a newer revision. Where both changed, the editor's win."""
        old, merged = self.of(self.base), self.of(newest)
        for question, mine in self.cards.items():
            before = old.cards.get(question, Card(question))
            if mine != before:
                theirs = merged.cards.get(question)
                merged = merged.with_card(_merge(before, mine, theirs) if theirs else mine)
        return replace(
            merged,
            assessment=_pick(old.assessment, self.assessment, merged.assessment),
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


def _change(saved: Card | None, card: Card) -> str:
    if saved is None:
        return "추가" if card.stands else ""
    if card.stands:
        return "" if card == saved else ("수정" if saved.stands else "복원")
    return "" if card.dismissal == saved.dismissal else f"기각({card.dismissal})"


def _merge(old: Card, mine: Card, theirs: Card) -> Card:
    return Card(
        question=mine.question,
        explanation=_pick(old.explanation, mine.explanation, theirs.explanation),
        spans=_both(old.spans, mine.spans, theirs.spans),
        provisions=_both(old.provisions, mine.provisions, theirs.provisions),
        evidence_shown=_pick(old.evidence_shown, mine.evidence_shown, theirs.evidence_shown),
        dismissal=_pick(old.dismissal, mine.dismissal, theirs.dismissal),
    )


def _pick(old: T, mine: T, theirs: T) -> T:
    return theirs if mine == old else mine


def _both(old: tuple[T, ...], mine: tuple[T, ...], theirs: tuple[T, ...]) -> tuple[T, ...]:
    """Their list, with my additions and without my removals."""
    kept = [item for item in theirs if item in mine or item not in old]
    return tuple(dict.fromkeys([*kept, *(item for item in mine if item not in old)]))
