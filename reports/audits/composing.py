"""A finding's wording, composed from its question's texts and the article's specifics."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from crcheck.errors import BadInput
from crcheck.korean.quotations import find_quotations
from criteria.advice import fill_lines
from criteria.explanations import may_repeat
from criteria.library import load_library
from criteria.specs import ProvisionSpec, QuestionSpec
from ethics.prose import check_prose
from reports.audits.content import Evidence, Finding, Wording
from reports.audits.findings import Text

MAX_DISCUSSION = 3
MAX_QUOTED = 45  # characters of evidence that still read well inside a sentence
_PREJUDICE = "1-7-5"
_SS = 20  # the place of ㅆ among the 28 endings of a syllable
_COMPOSED = ("charge", "remedy", "to_journalist", "lesson")
_PLACES = {"title": "제목", "body": "본문"}


def complete(finding: Finding, article: Text) -> Finding:
    """Fill in the texts that the finding lacks. What is already written stays."""
    if all(getattr(finding, name) for name in (*_COMPOSED, "discussion")):
        return finding
    question = load_library().questions.get(finding.question)
    if question is None:
        return finding
    cited = {citation.provision for citation in finding.citations}
    provisions = [link.provision for link in question.links if link.provision.id in cited]
    wording = Composer(question, article, finding.evidence, provisions).wording()
    return finding.model_copy(
        update={name: text for name, text in wording if text and not getattr(finding, name)}
    )


def _is_past(clause: str) -> bool:
    """했다 and 실었다 turn polite by one rule. Other endings don't."""
    return bool(re.search("[가-힣]다$", clause)) and (ord(clause[-2]) - ord("가")) % 28 == _SS


@dataclass(frozen=True)
class Composer:
    """Writes about one fault. A text that fails the check on prose is passed over."""

    question: QuestionSpec
    article: Text
    evidence: Sequence[Evidence]
    provisions: Sequence[ProvisionSpec]
    found: Mapping[str, str] | None = None  # what the check knows, by slot

    @property
    def may_quote(self) -> bool:
        return may_repeat(self.question.id, self.question.criterion.id)

    def wording(self) -> Wording:
        """All but the explanation and the rewritten headline."""
        texts: dict[str, Any] = {name: self.first(name) for name in _COMPOSED}
        return Wording(**texts, discussion=tuple(islice(self._lines("discussion"), MAX_DISCUSSION)))

    def explanation(self) -> str:
        """For when no check has words of its own: what was done where, and the harm."""
        charge = self.first("charge")
        if _is_past(charge):
            where = self._facts()["where"]
            opening = "" if not where or re.search("제목|본문|기사", charge) else f"{where}에서 "
            done = f"{opening}{charge[:-1]}습니다."
        else:
            done = "아래 대목이 이 기준에 어긋납니다."
        return f"{done} {self.first('harm')}".strip()

    def first(self, name: str) -> str:
        return next(self._lines(name), "")

    def passes(self, text: str) -> bool:
        sources = (self.article.title, self.article.body)
        try:
            check_prose(text, sources=sources, provisions=self.provisions)
        except BadInput:
            return False
        return True

    def _lines(self, name: str) -> Iterator[str]:
        return filter(self.passes, fill_lines(self.question.advice.get(name, ""), self._facts()))

    def _facts(self) -> dict[str, str]:
        fields = {piece.field for piece in self.evidence}
        facts = {
            "outlet": getattr(self.article, "outlet_name", ""),
            "where": "과 ".join(name for field, name in _PLACES.items() if field in fields),
        }
        if not self.may_quote:
            return facts
        text = self.evidence[0].text.rstrip(". ") if self.evidence else ""
        # A prejudiced word may be named to replace it, but its whole sentence is not said again.
        is_plain = not find_quotations(text) and self.question.criterion.id != _PREJUDICE
        if is_plain and 0 < len(text) <= MAX_QUOTED:
            facts["evidence"] = f"‘{text}’"
        return facts | dict(self.found or {})
