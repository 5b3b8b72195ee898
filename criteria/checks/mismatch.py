"""Numbers and words that a headline gives and the body doesn't."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, permutations, product
from typing import NamedTuple

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.figures import NATIVE, find_figures
from crcheck.korean.numbers import find_amounts
from crcheck.korean.particles import attach
from crcheck.korean.stance import is_negative
from criteria.checks.base import FlagCheck, Observation, Params, Share, Words, quote, whole
from criteria.checks.cues import mentions
from criteria.checks.headline import (
    LEAD,
    AliasWords,
    between,
    body_letters,
    clause_at,
    find_meanings,
    if_abridged,
    is_asserted,
)

_AT_LEAST = re.compile(r"\w? ?(?:[대선]\b|이상|넘|돌파|시대|클럽|웃[돌도]|[~∼])")
_NEARLY = re.compile(r"\w? ?(?:이하|미만|육박|눈앞|안팎|붕괴|가까이|가량|남짓|밑|아래|코앞)")
_COUNTER = re.compile(r" (장|권|병|편|그루|포기|상자)(?:[을를이가은는의도]|\b)")
_PROPORTION = re.compile(r" ?(?:중|당|가운데|꼴)")
_FEW = {word: value for word, value in NATIVE.items() if value <= 10}
_FEW |= {"하나": 1, "둘": 2, "셋": 3, "넷": 4} | {str(value): value for value in range(1, 11)}
_OUT_OF = re.compile(
    rf"(?<![\w,.])(?P<whole>{'|'.join(_FEW)}) ?([가-힣]{{0,2}}?) ?(?:중|가운데) "
    rf"(?P<part>{'|'.join(_FEW)})(?![\d.]) ?\2|(?<!\w)절반"
)
_SMALLER = {  # a unit, the next one down, and how many of that it holds
    "년": ("개월", 12), "주": ("일간", 7), "시간": ("분", 60),
    "km": ("m", 1000), "m": ("cm", 100), "t": ("kg", 1000), "kg": ("g", 1000),
}  # fmt: skip
_SCORE = re.compile(r"(?<![\d.:-])(\d{1,3}) ?(?:[-:]|대) ?(\d{1,3})(?=$|[ ,…)]|으?로)")
_CONTEST = re.compile(r"승|패|꺾|이[겼긴기]|[졌져]|제압|[눌누][렀른러]|무릎")
_PER = re.compile(r"(?:하루|매일|일평균|평균|[월연주]|연간|매[달월년]|[인명]당) (?:\w+ )?$")
_EACH = re.compile(r"씩|당 |마다|각각|매[일달월년]|하루|평균|[월연] \d")
_FOREIGN_MONEY = re.compile(r"[\d만억조] ?(?:달러|엔|위안|유로|파운드|루블|바트|페소|프랑)")
_ORDINAL = re.compile(r" ?(?:번?째|차(?![이가])|연속)")
_DURATIONS = frozenset({"년", "개월", "주", "일간", "시간", "분"})
_PRISON_TERM = re.compile(r"(?:징역|금고) ?$")
_LARGE = 10_000  # from here on, a headline leaves the unit out: 예산 3조
_MAX_TERMS = 6  # with more figures than this, some sum would match by chance


class CoverageParams(AliasWords):
    min_nouns: int = Field(ge=1, description="제목의 명사가 이보다 적으면 판단하지 않습니다")
    max_missing: Share = Field(description="제목의 명사 가운데 본문에 없어도 되는 비율")


class FigureParams(Params):
    units: Words = Field(min_length=1, description="본문과 견줄 수치의 단위")
    tolerance: Share = Field(description="어림으로 보아 넘기는 차이의 비율")
    min_shared: Share = Field(description="첫머리가 아닌 문장이 제목과 함께 써야 하는 명사의 비율")
    measures: Words = Field(
        (), description="수치가 세는 것. 같은 뜻끼리 한 줄에 적습니다(사망, 숨지다)"
    )


class _Count(NamedTuple):
    sentence: Sentence
    start: int
    end: int
    value: Decimal
    unit: str
    step: Decimal | None = None  # of a share given as 10명 중 7명

    @property
    def text(self) -> str:
        return self.sentence.text[self.start : self.end]

    def is_like(self, other: "_Count") -> bool:
        if self.unit and other.unit:
            return self.unit.rstrip("p") == other.unit.rstrip("p")
        return min(self.value, other.value) >= _LARGE or (self.unit or other.unit) in ("", "원")

    def admits(self, exact: Decimal, tolerance: float) -> bool:
        """Whether an editor could write this for the exact value: rounded, or as a bound."""
        if self.step:
            is_above = exact > self.value and _AT_LEAST.match(self.sentence.text, self.end)
            return bool(is_above) or abs(self.value - exact) <= self.step * Decimal("0.6")
        written, after = find_amounts(self.text), self.sentence.text[self.end :]
        step = written[0].step if written else Decimal(1)
        slack = max(self.value * Decimal(str(tolerance)), min(step / 2, self.value / 8))
        if _NEARLY.match(after):
            slack = max(slack, self.value / 5)
        above = (
            min(step, self.value / 3) if self.value >= 100 or step < 1 or self.unit == "%" else 0
        )
        if _AT_LEAST.match(after) or "여" in self.text:
            above = self.value
        if exact != exact.to_integral_value() and step == 1:
            slack, above = max(slack, step / 2), max(above, step)
        return abs(self.value - exact) <= slack or 0 < exact - self.value < above


def _counts(sentence: Sentence) -> list[_Count]:
    counts = []
    for figure in find_figures(sentence.text, sentence.morphemes):
        if isinstance(figure.value, Decimal):
            unit = figure.unit.removeprefix("여")
            if not unit and (counter := _COUNTER.match(sentence.text, figure.end)):
                unit = counter[1]
            elif sentence.text.endswith("규모 ", 0, figure.start) and figure.value < 10:
                unit = unit or "규모"  # of an earthquake
            counts.append(_Count(sentence, figure.start, figure.end, abs(figure.value), unit))
        elif isinstance(figure.value, tuple):
            for part in re.finditer(r"(\d+)([년월일])", sentence.text[figure.start : figure.end]):
                start, end = (figure.start + at for at in part.span())
                counts.append(_Count(sentence, start, end, Decimal(part[1]), part[2]))
    for match in _OUT_OF.finditer(sentence.text):
        total, share = Decimal(_FEW.get(match["whole"], 2)), _FEW.get(match["part"], 1)
        step = min(100 / total, Decimal(16))
        counts.append(_Count(sentence, *match.span(), 100 * share / total, "%", step))
    return counts


def _claimed(headline: Sentence) -> list[_Count]:
    counts = [c for c in _counts(headline) if c.text[0] not in "십백천만억"]  # ○○만 원
    return [c for c in counts if (c.unit or c.value >= _LARGE) and is_asserted(headline, c.start)]


def _stated(article: ParsedArticle) -> list[_Count]:
    """Captions and subheadings included: whatever stands there may support a headline."""
    return [count for s in article.sentences if s.number for count in _counts(s)]


def _converts(ours: _Count, theirs: _Count) -> bool:
    """Either part of 1년 6개월 for 18개월, or the reverse."""
    for large, small in ((ours, theirs), (theirs, ours)):
        unit, size = _SMALLER.get(large.unit, ("?", 0))
        if unit == small.unit and abs(large.value * size - small.value) < size <= small.value * 2:
            return True
    before = ours.sentence.text[: ours.start].rstrip()
    return any(
        before.endswith(large) and unit == theirs.unit and theirs.value % size == ours.value
        for large, (unit, size) in _SMALLER.items()
    )


def _is_stated(ours: _Count, stated: Sequence[_Count], body: str, tolerance: float) -> bool:
    # Pasted text can lose a number's point or comma: 3.4 becomes 3?4 or 3 4.
    digits = re.match(r"(\d+)[.,](\d+)", ours.text)
    if digits and re.search(rf"(?<!\d){digits[1]}[ ?·]{digits[2]}(?!\d)", body):
        return True
    if re.search(rf"(?<![\d.,십백천만억조]){re.escape(ours.text)}(?![\d십백천만억조])", body):
        return True
    return any(_converts(ours, theirs) for theirs in stated) or any(
        ours.admits(theirs.value, tolerance)
        if ours.is_like(theirs)
        else ours.value == theirs.value and not {ours.unit, theirs.unit} & {"년", "월", "일", "시"}
        for theirs in stated
    )


def _unsupported_headline(article: ParsedArticle, params: CoverageParams) -> Observation | None:
    headline = article.headline
    if headline is None or not article.story:
        return None
    nouns = [m for m in headline.morphemes if m.is_noun and len(m.form) > 1]
    nouns = [m for m in nouns if is_asserted(headline, m.start)]
    body = body_letters(article)
    missing = [(m.start, m.end) for m in nouns if not mentions(body, params.spellings(m.form))]
    if len(nouns) < params.min_nouns or len(missing) <= params.max_missing * len(nouns):
        missing = []
    if claimed := [count for count in _claimed(headline) if count.text not in article.body]:
        stated = _stated(article)
        missing += [(c.start, c.end) for c in claimed if not _is_stated(c, stated, article.body, 0)]
    if not missing:
        return None
    spans = tuple(headline.part(*place) for place in sorted(missing))
    listed = ", ".join(quote(article.text(span)) for span in spans)
    return Observation(spans, f"제목에 나온 {attach(listed, '를')} 본문에서 찾을 수 없습니다.")


def _are_neighbours(counts: Sequence[_Count]) -> bool:
    numbers = [count.sentence.number for count in counts]
    return max(numbers) - min(numbers) <= 2


def _changes(stated: Sequence[_Count]) -> Iterator[tuple[_Count, _Count]]:
    """Two figures of one unit that stand close enough to be a before and an after."""
    counts = [count for count in stated if count.unit not in ("년", "월", "일") and count.value]
    for one, other in permutations(counts[: 8 * _MAX_TERMS], 2):
        if one.unit == other.unit and _are_neighbours((one, other)):
            yield one, other


def _worked_out(ours: _Count, stated: Sequence[_Count]) -> Iterator[Decimal]:
    """What an editor may have made of the body's figures: totals, gaps, products and ratios."""
    alike = [count for count in stated if ours.is_like(count)]
    yield sum((count.value for count in alike), Decimal(0))
    for size in range(2, _MAX_TERMS):
        for terms in combinations(alike[:_MAX_TERMS], size):
            if size == 2 or _are_neighbours(terms):
                yield sum((term.value for term in terms), Decimal(0))
    yield from (abs(a.value - b.value) for a, b in combinations(alike[: 2 * _MAX_TERMS], 2))
    for one, other in product(alike[:_MAX_TERMS], stated):
        is_rate = _are_neighbours((one, other)) and _EACH.search(one.sentence.text)
        if is_rate and other.unit not in (one.unit, "일", "월", "%"):
            yield one.value * other.value
    if ours.unit == "%" and any(map(is_negative, ours.sentence.morphemes)):
        yield from (100 - count.value for count in alike)
    for one, other in _changes(stated) if ours.unit in ("%", "배") else ():
        ratio = one.value / other.value
        yield ratio if ours.unit == "배" else 100 * ratio
        if ours.unit == "%" and not ours.step:
            yield 100 * abs(ratio - 1)


def _rivals(
    article: ParsedArticle, ours: _Count, stated: Sequence[_Count], min_shared: float
) -> list[_Count]:
    """The body's figures for the same thing, from the sentence that is nearest to the claim."""
    headline, lead = ours.sentence, article.story[:LEAD]
    clause = between(headline, *clause_at(headline, ours.start))
    nouns = {m.form for m in clause if m.is_noun and len(m.form) > 1}

    def shared(sentence: Sentence) -> float:
        return sum(noun in sentence.text for noun in nouns) / max(1, len(nouns))

    # The lead tells the headline's story in any words, but not each date or speaker's figure.
    is_detail = ours.unit == "월" or headline.quotation_at(ours.start)
    told = lead if any(map(shared, lead)) and not is_detail else ()
    about = [c for c in stated if c.sentence in told or shared(c.sentence) >= min_shared]
    about = [c for c in about if c.sentence in article.story]
    if alike := [count for count in about if ours.is_like(count) and count.unit]:
        nearest = max((count.sentence for count in alike), key=shared)
        return [count for count in alike if count.sentence is nearest]
    return list(next(_changes(about), ())) if ours.unit in ("%", "배") else []


def _measure(count: _Count, measures: Words) -> int | None:
    """What a figure counts: the nearest such word that no other figure or clause cuts off."""
    sentence = count.sentence
    cuts = [m.start for m in sentence.morphemes if m.tag in ("EC", "SE") or m.form in ",·"]
    cuts += [c.start for c in _counts(sentence) if c.unit == count.unit and c != count]
    near = []
    for mention in find_meanings(sentence, measures):
        start, end = sorted((mention.match.start, count.start))
        if not any(start < cut < end for cut in cuts):
            near.append(
                (
                    max(mention.match.start - count.end, count.start - mention.match.end),
                    mention.meaning,
                )
            )
    return min(near)[1] if near else None


def _swapped(ours: _Count, stated: Sequence[_Count], params: FigureParams) -> list[_Count]:
    """12명 사망 over 2명이 숨지고 12명이 다쳤다: the figure is there, but counts another thing."""
    if (measure := _measure(ours, params.measures)) is None:
        return []
    alike = {c: _measure(c, params.measures) for c in stated if ours.is_like(c)}
    same = [alike[count] for count in alike if ours.admits(count.value, params.tolerance)]
    rivals = [count for count in alike if alike[count] == measure]
    if not same or None in same or measure in same:
        return []
    return [] if sum(count.value for count in rivals) == ours.value else rivals[:1]


def _different_figure(article: ParsedArticle, params: FigureParams) -> Observation | None:
    headline = article.headline
    claimed = [c for c in _claimed(headline) if c.unit in ("", *params.units)] if headline else []
    stated = _stated(article) if claimed else []
    for ours in claimed:
        text = ours.sentence.text
        is_part = text.endswith(("중 ", "가운데 "), 0, ours.start) or (
            _SCORE.match(text, ours.start) and "경쟁률" not in text
        )
        if is_part or (ours.unit != "%" and _PROPORTION.match(text, ours.end)):
            continue
        if _is_put_otherwise(ours, article.body):
            continue
        if _is_stated(ours, stated, article.body, params.tolerance):
            if rivals := _swapped(ours, stated, params):
                doubt = _doubt_of_inference(article, ours, rivals)
                return _observation(ours, rivals, "본문에서 다른 것을 센 수치입니다", doubt)
        elif (rivals := _rivals(article, ours, stated, params.min_shared)) and not any(
            ours.admits(value, 0.01) for value in _worked_out(ours, stated)
        ):
            return _observation(ours, rivals, "본문에 없습니다", _doubt(article, ours, rivals))
    return _different_score(article) if headline else None


def _different_score(article: ParsedArticle) -> Observation | None:
    scores = [
        (_Count(s, *match.span(), Decimal(0), ""), sorted(match.groups()))
        for s in article.sentences
        for match in _SCORE.finditer(s.text)
    ]
    if len(scores) < 2 or scores[0][0].sentence.number:
        return None
    (ours, score), *others = scores
    if not _CONTEST.search(article.title) or any(score == other for _, other in others):
        return None
    rivals = [count for count, _ in others if count.sentence in article.story[:LEAD]]
    return _observation(ours, rivals[:1], "본문에 없습니다") if rivals else None


def _is_put_otherwise(ours: _Count, body: str) -> bool:
    """40대 for someone who is 48, 5월 for 다음 달, or 16년 전 for a year that the body names."""
    if re.fullmatch(r"\d0대", ours.text):
        return bool(re.search(rf"(?<!\d){ours.text[0]}\d ?[세살)·,]", body))
    if ours.unit == "월":
        return bool(re.search(r"(?:다음|이번|지난) ?달|[이내]달|연[말초]|분기|반기", body))
    return ours.unit == "년" and bool(re.search(r"\d{4}년|지난해|작년|내년|올해", body))


def _doubt(article: ParsedArticle, ours: _Count, rivals: Sequence[_Count]) -> str:
    if ours.unit in ("", "원", "달러") and _FOREIGN_MONEY.search(article.body):
        return "본문의 외화 금액을 환산한 수치일 수 있습니다."
    if ours.unit == "%" and any(ours.value + rival.value == 100 for rival in rivals):
        return "본문의 비율을 뺀 나머지일 수 있습니다."
    lists = any(m.tag == "JC" for rival in rivals for m in rival.sentence.morphemes)
    if lists and ours.unit in ("개", "곳", "개국") and ours.value < _MAX_TERMS:
        return "본문이 하나씩 든 것을 센 수치일 수 있습니다."
    if _PER.search(ours.sentence.text[: ours.start]) and not any(
        _PER.search(rival.sentence.text[: rival.start]) for rival in rivals
    ):
        return "본문의 수치를 기간이나 사람 수로 나누거나 곱한 것일 수 있습니다."
    return _doubt_of_inference(article, ours, rivals) or if_abridged(article)


def _doubt_of_inference(article: ParsedArticle, ours: _Count, rivals: Sequence[_Count]) -> str:
    """A finding needs a plain amount that the lead gives otherwise, by more than a miscount."""
    is_ordinal = any(_ORDINAL.match(c.sentence.text, c.end) for c in (ours, *rivals))
    is_term = _PRISON_TERM.search(ours.sentence.text, 0, ours.start)
    is_next = any(abs(ours.value - rival.value) == 1 for rival in rivals)
    if is_ordinal or is_next or (ours.unit in _DURATIONS and not is_term):
        return "차례나 기간처럼 어디서부터 세느냐에 따라 달라지는 수치일 수 있습니다."
    if any(rival.sentence not in article.story[:LEAD] for rival in rivals):
        return "본문 뒤쪽의 이 수치는 다른 것을 센 것일 수 있습니다."
    first, last = rivals[0], rivals[-1]
    is_change = first.sentence is last.sentence and "에서" in first.sentence.text[first.end :][:3]
    if not (ours.is_like(first) or is_change):
        return "본문의 다른 수치로 셈한 비율일 수 있습니다."
    return ""


def _observation(
    ours: _Count, rivals: Sequence[_Count], fault: str, doubt: str = ""
) -> Observation:
    figure, theirs = quote(ours.text), ", ".join(quote(rival.text) for rival in rivals[:3])
    return Observation(
        (ours.sentence.part(ours.start, ours.end), *whole(rival.sentence for rival in rivals)),
        f"제목에 나온 수치 {attach(figure, '는')} {fault}. 같은 일을 전하는 본문에는 "
        f"{attach(theirs, '라고')} 적혀 있고, 어림하거나 셈해 보아도 제목과 맞지 않습니다. "
        "제목만 본 독자는 본문과 다른 수치를 사실로 기억하게 됩니다.",
        facts={"figure": figure} | ({"body_figure": theirs} if len(rivals) == 1 else {}),
        doubt=doubt,
    )


UNSUPPORTED_HEADLINE = FlagCheck(
    "unsupported_headline",
    "본문에 없는 제목 내용",
    "제목의 수치나 여러 낱말이 본문에 나오지 않는 기사를 찾습니다. 어림한 수치는 "
    "같은 수치로 봅니다.",
    CoverageParams,
    _unsupported_headline,
)
DIFFERENT_FIGURE = FlagCheck(
    "different_figure",
    "본문과 다른 제목의 수치",
    "제목의 수치가 본문에 없거나 다른 것을 센 수치이고, 같은 일을 다룬 문장에 다른 수치가 적힌 "
    "기사를 찾습니다. 어림한 수치와 본문 수치의 합계·차이·곱·비율은 제외합니다.",
    FigureParams,
    _different_figure,
)
