"""Reports of a person's suicide. No explanation repeats the method, the note or the motive."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.phrases import find_phrases, find_unquoted
from criteria.checks.base import FlagCheck, Observation, Params, Words
from criteria.checks.word_use import contains, find_uses, observed, opening, readable, report

TELLS_CONTENT = re.compile(
    r"내용(?:[이의을도]|으로)|취지|[다라]는 |[다라]고 (?:적|썼|쓰|남)|적혀|담겨|담겼"
)
# The learned model gives these two explanations as well.
METHOD_TOLD = (
    "자살의 방법이나 도구를 알 수 있게 적었습니다. 사건을 이해하는 데 필요하지 않은 정보이고, "
    "비슷한 처지에 있는 사람이 따라 할 위험을 키웁니다."
)
ONE_MOTIVE = (
    "자살의 동기를 한 가지 사정으로 설명했습니다. 자살에는 여러 요인이 얽혀 있는데, 이렇게 "
    "쓰면 같은 어려움을 겪는 사람에게 죽음이 그 결말인 것처럼 읽힐 수 있습니다."
)


class Case(Params):
    acts: Words = Field(min_length=1, description="자살을 가리키는 말")
    methods: Words = Field(description="사망과 함께 나오면 자살의 방법을 가리키는 말")
    outcomes: Words = Field(min_length=1, description="사람이 숨지거나 다쳤음을 알리는 글자")
    accidents: Words = Field(description="첫머리에 있으면 방법만으로는 자살로 보지 않는 글자")
    other_senses: Words = Field(description="같은 문장에 있으면 자살 사건으로 보지 않는 글자")
    other_topics: Words = Field(description="제목이나 첫 문장에 있으면 판단하지 않는 글자")


class Detail(Case):
    words: Words = Field(min_length=1, description="자살 사건 기사에서 찾는 말")
    unless: Words = Field(description="같은 문장에 있으면 지적하지 않는 글자")


class Help(Case):
    helplines: Words = Field(min_length=1, description="도움받을 곳을 안내했음을 알리는 글자")


class Joint(Detail):
    victims: Words = Field(min_length=1, description="살해된 사람이 있음을 알리는 글자")


def _suicide_sentences(article: ParsedArticle, case: Case) -> list[Sentence]:
    """Where a story about someone's death, or attempt, says that it was a suicide."""
    lead = opening(article)
    if not contains(lead, case.outcomes):
        return []
    if any(contains(s.text, case.other_topics) for s in readable(article)[:2]):
        return []
    methods = () if contains(lead, case.accidents) else case.methods
    return [
        s
        for s in readable(article)
        if not contains(s.text, case.other_senses)
        and (
            find_phrases(s, case.acts)
            or (contains(s.text, case.outcomes) and find_phrases(s, methods))
        )
    ]


def _headline(article: ParsedArticle, case: Case) -> Observation | None:
    headline = article.headline
    if headline is None or not _suicide_sentences(article, case):
        return None
    if contains(headline.text, case.other_senses):
        return None
    return observed(
        [headline] if find_phrases(headline, case.acts + case.methods) else [],
        "제목에서 자살 사건임을 드러냈습니다. 에둘러 쓴 말도 마찬가지입니다. 제목은 기사를 읽지 "
        "않는 사람에게도 보이므로, 위기에 놓인 독자가 영향을 받을 수 있습니다.",
    )


def _method(article: ParsedArticle, case: Case) -> Observation | None:
    if not _suicide_sentences(article, case):
        return None
    return observed(
        (
            s
            for s in article.story
            if find_phrases(s, case.methods) and not contains(s.text, case.other_senses)
        ),
        METHOD_TOLD,
    )


def _note(article: ParsedArticle, params: Detail) -> Observation | None:
    if not _suicide_sentences(article, params):
        return None
    return observed(
        (
            s
            for s in article.story
            if find_unquoted(s, params.words)
            and (s.quotations or TELLS_CONTENT.search(s.text))
            and not contains(s.unquoted, params.unless)
        ),
        "고인이 남긴 글의 내용을 전했습니다. 고인과 유족의 사생활을 드러내고, 죽음을 어쩔 수 없는 "
        "일처럼 받아들이게 할 수 있습니다.",
    )


def _motive(article: ParsedArticle, params: Detail) -> Observation | None:
    told = set(_suicide_sentences(article, params))
    if not told:
        return None
    return observed(
        (
            s
            for s in readable(article)
            if (s in told or contains(s.text, params.outcomes))
            and find_unquoted(s, params.words)
            and not contains(s.text, params.unless)
        ),
        ONE_MOTIVE,
    )


def _no_helpline(article: ParsedArticle, params: Help) -> Observation | None:
    lead = opening(article)
    told = [s for s in _suicide_sentences(article, params) if s.text in lead]
    # The notice usually stands among the furniture, so the whole body is searched.
    if not article.story or contains(article.body, params.helplines):
        return None
    return observed(
        told[:1],
        "자살 사건을 전하면서 상담전화처럼 도움받을 곳을 본문에 안내하지 않았습니다. 이런 기사를 "
        "읽는 사람 가운데에는 지금 도움이 필요한 사람도 있습니다.",
    )


def _choice(article: ParsedArticle, params: Detail) -> Observation | None:
    told = _suicide_sentences(article, params)
    # The learned model doubts a single mention in passing.
    if len(told) < 2 and not any(sentence.text in opening(article) for sentence in told):
        return None
    return report(
        (use for use in find_uses(article, params.words, params.unless) if use.sentence.number),
        "죽음을 {words} 같은 말로 전했습니다. 자살이 고를 수 있는 길이나 문제를 푸는 방법인 것처럼 "
        "보이게 하는 표현입니다.",
    )


def _joint(article: ParsedArticle, params: Joint) -> Observation | None:
    if not (_suicide_sentences(article, params) and contains(opening(article), params.victims)):
        return None
    return report(
        find_uses(article, params.words, params.unless),
        "가족의 목숨까지 해친 사건을 {words} 같은 말로 전했습니다. 스스로 결정하지 않은 사람까지 "
        "죽음에 동의한 것처럼 보이게 하는 표현입니다.",
    )


SUICIDE_HEADLINE = FlagCheck(
    "suicide_headline",
    "자살을 드러낸 제목",
    "사망 사건의 제목이 자살임을 드러내는지 봅니다. 예방 정책과 통계, 비유는 제외합니다.",
    Case,
    _headline,
)
SUICIDE_METHOD = FlagCheck(
    "suicide_method",
    "자살의 방법",
    "자살 사건 기사가 방법이나 도구를 적었는지 봅니다.",
    Case,
    _method,
)
SUICIDE_NOTE = FlagCheck(
    "suicide_note",
    "유서의 내용",
    "유서의 내용을 전했는지 봅니다. 유서가 있었는지만 적은 문장은 제외합니다.",
    Detail,
    _note,
)
SUICIDE_MOTIVE = FlagCheck(
    "suicide_motive",
    "단순화한 자살 동기",
    "죽음을 전하는 문장이 한 가지 사정을 그 까닭으로 드는지 봅니다.",
    Detail,
    _motive,
)
SUICIDE_WITHOUT_HELP = FlagCheck(
    "suicide_without_help",
    "상담 안내가 없는 자살 보도",
    "제목이나 첫머리에서 자살 사건을 전한 기사에 도움받을 곳의 안내가 있는지 봅니다.",
    Help,
    _no_helpline,
)
SUICIDE_AS_CHOICE = FlagCheck(
    "suicide_as_choice",
    "자살을 선택으로 그리는 말",
    "자살 사건 기사의 본문이 죽음을 선택이나 해결책으로 그리는지 봅니다.",
    Detail,
    _choice,
)
JOINT_SUICIDE = FlagCheck(
    "joint_suicide",
    "동반 자살이라는 말",
    "가족을 해친 사건을 함께 결정한 죽음처럼 부르는지 봅니다.",
    Joint,
    _joint,
)
