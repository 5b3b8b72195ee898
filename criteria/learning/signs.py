"""What a finding of the model's must be able to point at, and how it is then explained.

A score can't be shown to a journalist. So the model accuses only under these questions, and only
where the article holds words that show the fault. Anything else that it suspects is a doubt.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.phrases import find_phrases
from criteria.checks.base import Words
from criteria.checks.cues import Cue, affirmed, find_cues, find_own_cues, variety
from criteria.checks.online import was_checked
from criteria.checks.suicide import METHOD_TOLD, ONE_MOTIVE, TELLS_CONTENT
from criteria.checks.word_use import contains, opening, readable

Lists = Mapping[str, Words]  # the library's word lists, by id
# The chance of a fault that a finding takes, by cross-validation. Words of suicide say much by
# themselves, and a lone word of praise says little.
POSSIBLE, LIKELY, SURE = 0.2, 0.55, 0.9

_LABELLED = re.compile(
    r"[\[(<【] ?(?:(?:전면|기획|유료|협찬)? ?광고|AD|PR|협찬|애드버토리얼|스폰서드|Sponsored)"
    r" ?[\])>】]"
    r"|(?:이|본) ?(?:기사|글|콘텐츠)[는은][^.\n]{0,40}(?:광고|협찬|후원|지원을 받|제공받|원고료)",
    re.IGNORECASE,
)
# An advertisement names a drawback only to wave it away: 단점을 보완했다, 피해 걱정 없이.
_WAVED_AWAY = re.compile(
    r"[^.,]{0,10}?(?:없|보완|해소|개선|극복|해결|줄[이인였여]|덜[어었]|최소화)"
)
_PUBLIC_BODY = re.compile(
    r"(?:\S+ )?(?:[가-힣]{2,3}[시군구]|[가-힣]{2}[남북]도|[국시도군구]립\S+"
    r"|[가-힣]{2,}(?:(?<![부산])부|[처청]|공단|위원회|진흥원|소비자원|박물관|미술관|도서관))"
    r"(?:\([^()]*\))?[은는이가,] "
)
_SEVERAL_SELLERS = re.compile(
    r"(?:마트|업체|회사|은행|백화점|편의점) ?(?:[세네] 곳|\d ?[곳사]|들은)|각 ?사 "
)
_CONCEDED = re.compile(r"(?:지만|으나)$")
_POSTED = re.compile(
    r"(?:글|사연|게시물|게시글|영상|사진|후기|폭로|주장|하소연|이야기|경험담)[^.]{0,40}?"
    r"(?:올라[왔와온오]|올[렸린려]|게[재시][됐되된돼했]|퍼[졌지진져]|확산|공유[됐되된돼]|전해[졌진]|화제)"
    r"|(?:커뮤니티|SNS|카페|게시판)\S* (?:등에 )?따르면|올라온|올린|캡처돼"
    r"|(?:작성자|글쓴이|게시자)[는가]"
)
# Whoever posts under their own name is a source like any other.
_OWN_ACCOUNT = re.compile(
    r"^(?!.*(?:[A-Zㄱ-ㅎ] ?씨|누리꾼|네티즌|이용자|익명)).*(?:자신의|본인의|공식)"
)
# Not any word of the police: the post itself often tells how they came.
_INVESTIGATED = re.compile(r"(?:경찰|검찰|당국|경찰서)[은는이].*(?:[조수]사|입건|밝혔)")


def is_exempt(criterion: str, article: ParsedArticle) -> bool:
    """What is too rare in news for the model to have learnt it."""
    if criterion in ("1-4-2", "1-1-2") and _LABELLED.search(f"{article.title}\n{article.body}"):
        return True
    return criterion in ("1-1-2", "1-1-4", "1-3-1", "1-8-1") and article.genre == "opinion"


Objection = Callable[[ParsedArticle, Lists], bool]


@dataclass(frozen=True)
class Sign:
    lists: tuple[str, ...]  # the most telling first; the next is read only for want of words
    explanation: str  # {words} stands for the first few that were found
    reads: Literal["title", "body", "own words"] = "own words"
    needs: float = LIKELY
    least: int = 1  # different phrases, unless the model is sure
    beside: re.Pattern[str] | None = None  # what the same sentence must hold
    not_beside: re.Pattern[str] | None = None
    except_in: tuple[str, ...] = ()  # lists of words that give its sentence another sense
    unless: Objection | None = None  # settles that the answer is no
    against: Objection | None = None  # leaves it a doubt
    sentences: int = 2  # the most to show as evidence

    def find(self, article: ParsedArticle, lists: Lists) -> list[Cue]:
        if self.reads == "title":
            sentences = article.sentences[:1] if article.headline else ()
        else:
            sentences = (*article.subheadings, *article.story)
        search = find_own_cues if self.reads == "own words" else find_cues
        cues: list[Cue] = []
        for key in self.lists:
            found = affirmed(search(sentences, lists.get(key, ())))
            cues += [cue for cue in found if self._counts_in(cue.sentence, lists)]
            if variety(cues) >= self.least:
                break
        return cues

    def _counts_in(self, sentence: Sentence, lists: Lists) -> bool:
        return (
            not any(contains(sentence.text, lists.get(key, ())) for key in self.except_in)
            and not (self.not_beside and self.not_beside.search(sentence.unquoted))
            and (self.beside is None or bool(self.beside.search(sentence.text)))
        )


def _holds(key: str) -> Objection:
    return lambda article, lists: bool(find_own_cues(article.story, lists.get(key, ())))


def _scrutinises(article: ParsedArticle, lists: Lists) -> bool:
    return any(
        not _WAVED_AWAY.match(sentence.text, match.end)
        for sentence in readable(article)
        for match in find_phrases(sentence, lists.get("scrutiny", ()))
    )


def _is_confirmed(article: ParsedArticle, lists: Lists) -> bool:
    is_official = any(_INVESTIGATED.search(sentence.unquoted) for sentence in article.story)
    is_official = is_official or _is_public_body(article)
    return is_official or was_checked(article, lists.get("checking", ()))


def _is_no_death(article: ParsedArticle, lists: Lists) -> bool:
    """A plot, a policy or a statistic speaks of suicide too, as may any story in passing."""
    topics = lists.get("suicide-other-topics", ())
    if any(contains(sentence.text, topics) for sentence in readable(article)[:2]):
        return True
    keys = ("suicide-acts", "suicide-methods", "suicide-notes")
    words = tuple(word for key in keys for word in lists.get(key, ()))
    told = {cue.sentence for cue in find_cues(readable(article), words)}
    return len(told) < 2 and not any(sentence.text in opening(article) for sentence in told)


def _offers_help(article: ParsedArticle, lists: Lists) -> bool:
    return contains(article.body, lists.get("suicide-helplines", ()))  # often among the furniture


def _was_reported(article: ParsedArticle, lists: Lists) -> bool:
    return _scrutinises(article, lists) or _holds("own-reporting")(article, lists)


def _is_public_body(article: ParsedArticle) -> bool:
    first = (article.title, *(sentence.text for sentence in article.story[:1]))
    return any(map(_PUBLIC_BODY.match, first))


def _is_no_pitch(article: ParsedArticle, lists: Lists) -> bool:
    """A festival, a public notice or a survey of a trade has no one seller."""
    named = contains(article.title, lists.get("not-one-seller", ()))
    praise = find_own_cues(article.story, lists.get("sales-praise", ()))
    return (
        bool(named or _SEVERAL_SELLERS.search(article.body))
        or _is_public_body(article)
        or any(_CONCEDED.search(cue.match.text) for cue in praise)  # 뛰어나지만: a merit weighed
        or _scrutinises(article, lists)
    )


def _has_limits(article: ParsedArticle, lists: Lists) -> bool:
    return _is_no_pitch(article, lists) or _holds("stated-limits")(article, lists)


_suicide_sign = partial(Sign, needs=POSSIBLE, against=_is_no_death)

SIGNS = {
    "1-1-2-a": Sign(
        ("release-leftovers", "self-praise"),
        "{words} 같은 홍보성 표현을 기자의 문장으로 실었습니다. 발표한 쪽의 이야기를 확인하거나 "
        "보충해 취재한 대목이 보이지 않아, 보도자료를 그대로 옮긴 글로 읽힙니다.",
        least=2,
        against=_was_reported,
    ),
    "1-4-2-a": Sign(
        ("sales-praise", "selling-points"),
        "{words} 같은 표현으로 특정 상품이나 업체의 장점을 내세웠습니다. 단점을 따지거나 업체의 "
        "주장을 검증한 대목은 보이지 않아, 독자가 홍보성 내용을 취재한 기사로 받아들일 수 "
        "있습니다.",
        least=2,
        against=_is_no_pitch,
    ),
    "1-4-2-b": Sign(
        ("sales-offers", "sales-urgings"),
        "{words} 같은 말로 특정 업체의 판촉 내용을 알렸습니다. 독자를 구매로 이끄는 내용을 기사 "
        "형식으로 실어, 기사와 광고를 구별하기 어렵습니다.",
        least=2,
        against=_is_no_pitch,
    ),
    "1-4-2-c": Sign(
        ("sales-promises",),
        "{words} 같은 표현으로 효능이나 수익을 장담했습니다. 독립된 근거나 위험에 대한 설명이 "
        "없어, 독자가 파는 쪽의 말을 검증된 사실로 믿을 수 있습니다.",
        reads="body",
        against=_has_limits,
    ),
    "1-5-5-a": _suicide_sign(
        ("suicide-acts", "suicide-methods"),
        "제목에서 자살 사건임을 드러냈습니다. 제목은 기사를 읽지 않는 사람에게도 보이므로, 위기에 "
        "놓인 독자가 영향을 받을 수 있습니다.",
        reads="title",
        except_in=("suicide-other-senses",),
    ),
    "1-5-5-b": _suicide_sign(
        ("suicide-methods",),
        METHOD_TOLD,
        reads="body",
        except_in=("suicide-other-senses",),
    ),
    "1-5-5-c": _suicide_sign(
        ("suicide-notes",),
        "유서의 내용을 전했습니다. 당사자와 가족의 사생활을 드러내고, 죽음을 어쩔 수 없는 일처럼 "
        "받아들이게 할 수 있습니다.",
        beside=re.compile(f'{TELLS_CONTENT.pattern}|[“"‘]'),
        except_in=("suicide-notes-withheld",),
    ),
    "1-5-5-d": _suicide_sign(
        ("suicide-acts",),
        ONE_MOTIVE,
        beside=re.compile("때문에|탓에|비관|못 이겨|못해|시달리다"),
        except_in=("suicide-other-senses", "suicide-established"),
    ),
    "1-5-5-f": _suicide_sign(
        ("suicide-choices",),
        "자살이나 자살 시도를 {words} 같은 말로 전했습니다. 자살이 고를 수 있는 길이나 문제를 푸는 "
        "방법인 것처럼 보이게 하는 표현입니다.",
        not_beside=re.compile("표현|용어|단어"),
    ),
    "1-5-5-e": _suicide_sign(
        ("suicide-acts",),
        "자살이나 자살 시도를 전하면서 상담전화처럼 도움받을 곳을 본문에 안내하지 않았습니다. 이런 "
        "기사를 읽는 사람 가운데에는 지금 도움이 필요한 사람도 있습니다.",
        reads="body",
        except_in=("suicide-other-senses",),
        unless=_offers_help,
        sentences=1,
    ),
    "1-8-1-a": Sign(
        ("online-venues", "social-networks"),
        "{source}에 오른 게시물을 기사의 뼈대로 삼았지만, 글쓴이나 관련자에게 사실인지 확인했다는 "
        "설명이 없습니다. 확인되지 않은 이야기도 기사가 되면 사실처럼 퍼질 수 있습니다.",
        beside=_POSTED,
        not_beside=_OWN_ACCOUNT,
        against=_is_confirmed,
    ),
}
