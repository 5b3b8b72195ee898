"""Faults that only another text can show: copied stories, re-sent stories and silent edits."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence, parse_article
from crcheck.korean.particles import attach
from crcheck.korean.phrases import find_phrases
from crcheck.korean.shingles import letters, shingles
from criteria.archive import ArchivedArticle, Background
from criteria.checks.base import ArchiveCheck, Comparison, Observation, Params, Share, Words, whole
from criteria.checks.copy_proof import (
    UNKNOWN_ORDER,
    came_first,
    doubt_of_credit,
    doubt_of_origin,
    doubt_of_resending,
)

_MAX_EVIDENCE = 2
_PICTURE_CREDIT = re.compile(r"사진|그래픽|자료|영상|제공|캡처|DB|재판매|EPA|AFP|AP|로이터")
_NUMBER = re.compile(r"\d[\d,.]*\d|\d")


class CopyParams(Params):
    wires: Words = Field(description="통신사. 한 줄에 이름을 먼저 쓰고 도메인을 띄어 씁니다")
    from_wire: bool = Field(description="켜면 통신 기사와, 끄면 그 밖의 언론사 기사와 견줍니다")
    min_share: Share = Field(description="인용문을 뺀 본문에서 앞선 기사와 겹쳐야 하는 비율")


class ResendParams(Params):
    min_share: Share = Field(description="두 기사의 본문이 서로 겹쳐야 하는 비율")
    max_headline_share: Share = Field(description="제목이 이보다 닮았으면 같은 제목으로 봅니다")
    updates: Words = Field(description="앞선 기사를 고치거나 보탠 것임을 알리는 제목의 말")


class EditParams(Params):
    notices: Words = Field(description="기사를 고쳤음을 독자에게 알리는 말")
    max_likeness: Share = Field(
        description="수치가 그대로이고 이보다 닮은 문장은 오자 수정으로 봅니다"
    )


def _uncredited(
    article: ParsedArticle, background: Background, params: CopyParams
) -> Observation | None:
    ours = background.article
    others = [other for other in background.copies if _is_other_outlet(ours, other)]
    if not others or _wire_name(ours, params):
        return None
    names = [line.split()[0] for line in params.wires] + [other.outlet for other in others]
    # A wire is often credited by its short name: 연합.
    short = [name.removesuffix("뉴스") for name in names if name.endswith("뉴스")]
    if _credits(article, ours, names) or set(short) & set(re.findall(r"\w+", ours.byline)):
        return None
    wires = [other for other in others if _wire_name(other, params)]
    # Where a wire story exists, every other copy may come from it.
    sources = wires if params.from_wire else [] if wires else others
    copies = (seen for other in sources if (seen := _copied(article, ours, other, params)))
    return _best_proved(copies)


def _copied(
    article: ParsedArticle, ours: ArchivedArticle, other: ArchivedArticle, params: CopyParams
) -> Observation | None:
    first = came_first(other, ours)
    # Within one day, only a wire is likelier to be the source than the copy.
    if not (first or (first is None and params.from_wire and other.published and ours.published)):
        return None
    # Whoever was at the same briefing has the same quotations.
    own_words = shingles("".join(sentence.unquoted for sentence in article.story))
    theirs = parse_article(other.title, other.body)
    share = _share(own_words, shingles("".join(s.unquoted for s in theirs.story)))
    if share < params.min_share or not (pairs := _closest_sentences(article, theirs)):
        return None
    source = _wire_name(other, params) or other.outlet
    unseen_credit = doubt_of_credit(article, ours)
    doubts = (
        "" if first else UNKNOWN_ORDER,
        doubt_of_origin(theirs, is_wire=params.from_wire),
        unseen_credit,
    )
    searched = "본문에서" if unseen_credit else "본문과 기자 이름 어디에서도"
    return Observation(
        whole(sentence for sentence, _ in pairs),
        f"인용문을 뺀 본문의 {share:.0%}가 {attach(source, '가')} 내보낸 기사와 겹칩니다. "
        f"그런데 {searched} 그 출처를 찾을 수 없어, 독자는 이 언론사가 "
        "직접 취재한 기사로 알게 됩니다.",
        Comparison(other, pairs[0][1].text),
        facts={"source": source},
        doubt=" ".join(filter(None, doubts)),
    )


def _resent(
    article: ParsedArticle, background: Background, params: ResendParams
) -> Observation | None:
    ours, headline = background.article, article.headline
    if not (headline and ours.outlet and background.copies):
        return None
    if find_phrases(headline, params.updates):
        return None
    repeats = (_repeated(article, ours, other, params) for other in background.copies)
    return _best_proved(seen for seen in repeats if seen)


def _repeated(
    article: ParsedArticle, ours: ArchivedArticle, other: ArchivedArticle, params: ResendParams
) -> Observation | None:
    same_time = other.published == ours.published and other.version < ours.version
    if other.outlet != ours.outlet or not (same_time or came_first(other, ours)):
        return None
    if not (article.headline and other.title):
        return None
    if _likeness(other.title, ours.title) > params.max_headline_share:
        return None
    mine, theirs = (_story_shingles(a) for a in (article, parse_article("", other.body)))
    share = min(_share(mine, theirs), _share(theirs, mine))
    if share < params.min_share:
        return None
    return Observation(
        (article.headline.span,),
        f"같은 언론사가 내보낸 다른 기사와 본문이 {share:.0%} 같은데 제목만 다릅니다. "
        "독자는 새 소식인 줄 알고 같은 기사를 다시 읽게 됩니다.",
        Comparison(other, other.title),
        doubt=doubt_of_resending(other, ours),
    )


def _best_proved(observations: Iterable[Observation]) -> Observation | None:
    """The first without a doubt, or else the first."""
    return min(observations, key=lambda seen: bool(seen.doubt), default=None)


def _silent_edit(
    article: ParsedArticle, background: Background, params: EditParams
) -> Observation | None:
    if background.previous is None:
        return None
    before = parse_article(background.previous.title, background.previous.body)
    old, new = ({letters(s.text): s for s in version.story} for version in (before, article))
    added = [sentence for key, sentence in new.items() if key not in old]
    unseen = [s for s in article.sentences if s.text not in before.body and s.text != before.title]
    if any(find_phrases(sentence, params.notices) for sentence in unseen):
        return None
    # Mostly new text is another article at a reused address, or a story that grew.
    if len(old.keys() & new.keys()) < len(old) / 2:
        return None
    now = letters(article.body)
    for gone in [sentence for key, sentence in old.items() if key not in now][:20]:
        scored = [(_likeness(gone.text, sentence.text), sentence) for sentence in added[:20]]
        likeness, came = max(scored, key=lambda pair: pair[0], default=(0, gone))
        figures_changed = _NUMBER.findall(gone.text) != _NUMBER.findall(came.text)
        if likeness >= 0.4 and (figures_changed or likeness <= params.max_likeness):
            what = "수치가" if figures_changed else "내용이"
            return Observation(
                (came.span,),
                f"앞서 저장해 둔 같은 기사와 견주어 보니 이 문장의 {what} 달라졌습니다. 무엇을 왜 "
                "고쳤는지 알리는 글은 없어, 먼저 읽은 독자는 바뀐 사실을 알 수 없습니다.",
                Comparison(background.previous, gone.text),
            )
    return None


def _is_other_outlet(ours: ArchivedArticle, other: ArchivedArticle) -> bool:
    if not (ours.outlet and other.outlet) or (ours.domain and ours.domain == other.domain):
        return False
    # An affiliate, such as a wire's own television channel, isn't another outlet.
    return ours.outlet not in other.outlet and other.outlet not in ours.outlet


def _wire_name(article: ArchivedArticle, params: CopyParams) -> str:
    known = {article.outlet, article.domain}
    return next((line.split()[0] for line in params.wires if known & set(line.split())), "")


def _credits(article: ParsedArticle, ours: ArchivedArticle, names: list[str]) -> bool:
    """Whether it names a source for its text. A picture's credit doesn't cover the story."""
    texts = [
        s.text for s in article.sentences if not (s.furniture and _PICTURE_CREDIT.search(s.text))
    ]
    return any(name in text for name in names for text in (ours.byline, *texts))


def _closest_sentences(
    ours: ParsedArticle, theirs: ParsedArticle
) -> list[tuple[Sentence, Sentence]]:
    """The sentences with the most of the writer's own words in common, each with its source."""
    source = {shingle: s for s in theirs.story for shingle in shingles(s.unquoted)}
    scored = []
    for sentence in ours.story:
        if shared := [source[s] for s in sorted(shingles(sentence.unquoted)) if s in source]:
            scored.append((len(shared), sentence, max(shared, key=shared.count)))
    scored.sort(key=lambda item: -item[0])
    return [(sentence, original) for _, sentence, original in scored[:_MAX_EVIDENCE]]


def _story_shingles(article: ParsedArticle) -> frozenset[str]:
    return shingles("".join(sentence.text for sentence in article.story))


def _share(part: frozenset[str], whole_text: frozenset[str]) -> float:
    return len(part & whole_text) / len(part) if part else 0


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, letters(first), letters(second), autojunk=False).ratio()


UNCREDITED_COPY = ArchiveCheck(
    "uncredited_copy",
    "출처 없이 옮긴 기사",
    "보관된 다른 언론사의 앞선 기사와 본문이 겹치는데 출처를 밝히지 않은 기사를 찾습니다. "
    "보도일과 언론사를 알아야 하며, 인용문은 겹쳐도 세지 않습니다. "
    "어느 쪽이 먼저인지, 같은 발표문을 옮긴 것은 아닌지, 기자 이름 줄에 출처가 있는지 알 수 "
    "없으면 의심으로만 알립니다.",
    CopyParams,
    _uncredited,
)
RESENT_STORY = ArchiveCheck(
    "resent_story",
    "제목만 바꿔 다시 보낸 기사",
    "같은 언론사의 앞선 기사와 본문이 거의 같고 제목만 다른 기사를 찾습니다.",
    ResendParams,
    _resent,
)
SILENT_EDIT = ArchiveCheck(
    "silent_edit",
    "알리지 않은 기사 수정",
    "같은 주소에 있던 앞선 본문과 견주어 수치나 내용이 바뀌었는데 수정 안내가 없는 기사를 "
    "찾습니다. 문장을 보태거나 오자를 고친 것은 제외합니다.",
    EditParams,
    _silent_edit,
)
