"""A headline that hints at a death, a disaster or a ruin that the story doesn't hold."""

import re
from itertools import product

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.meaning import similarity
from crcheck.korean.phrases import Match, find_phrases
from crcheck.korean.stance import read_stance
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote
from criteria.checks.cues import Cue, find_cues, mentions, variety
from criteria.checks.headline import LEAD, between, if_abridged, is_asserted, is_cut_short

_BREAKS_OFF = re.compile(r"[’'”\"]?\s*(?:[…⋯‥]|\.{2}|·{2}|$)")
_AVERTED = re.compile(r"\w* ?(?:예방|방지|대비|대책|막|보험|안전|걱정 |줄[이인었여])")
_DYING = re.compile(r"죽|목숨|숨[을진져졌]|故|장례|극단|희생|생전|세상을|향년|눈을 감|깨어나지")
_THEME_OF = re.compile(r"[을를에]? ?(?:(?:상황|발생)[을에]? )?")  # 화재를 가정한, 화재 대피 훈련
_MAX_NAMED = 3
_KINDRED = 0.55


class CalamityWords(Params):
    deaths: Words = Field(description="사람이 죽었음을 뜻하는 말")
    calamities: Words = Field(min_length=1, description="사고·재난·파탄을 뜻하는 말")
    alarms: Words = Field(description="큰 변을 떠올리게 하는 말(비명, 와르르, 오열)")
    omens: Words = Field(description="뒷말 없이 끊기면 나쁜 소식을 암시하는 말(끝내…)")
    troubles: Words = Field(description="본문에 나오면 나쁜 소식이 있다고 보는 그 밖의 말")
    everyday: Words = Field(description="본문이 평온한 소식임을 보여 주는 말(축제, 웃다)")
    survivals: Words = Field(description="아무도 죽지 않았음을 보여 주는 말(모두 구조, 퇴원)")
    figurative: Words = Field(
        description="비유로도 흔해, 제목에 이런 말만 나오면 따지지 않는 말(폭발)"
    )
    staged: Words = Field(description="본문의 변고가 실제가 아님을 밝히는 말(가정하다, 극 중)")
    roles: Words = Field(description="앞에서 꾸미는 변고가 작품 속의 일이 되는 말(…하는 역)")
    disclosures: Words = Field(description="제목에서 훈련이나 작품 이야기임을 알리는 말")

    @property
    def grave(self) -> Words:
        return self.deaths + self.calamities + self.alarms + self.figurative


def _hints(headline: Sentence, words: CalamityWords) -> list[Match]:
    return [
        match
        for match in find_phrases(headline, words.grave + words.omens)
        if (match.phrase not in words.omens or _BREAKS_OFF.match(headline.text, match.end))
        and (is_asserted(headline, match.start) or not is_cut_short(headline))
        and not any(m.is_noun for m in between(headline, match.end, match.end + 1))  # 화재보험
        and _happened(headline, match)
    ]


def _happened(sentence: Sentence, match: Match) -> bool:
    if all(m.tag == "MAG" for m in between(sentence, match.start, match.end)):
        return True  # 영영 볼 수 없다
    # 다친 사람이나 피해는 없었다 denies the first word too.
    listed = re.match(r"[^.,…⋯]{0,16}(?:없었|없다|없습|없이|없는 것)", sentence.text[match.end :])
    denied = read_stance(sentence, match.start, match.end) == "denied"
    return not (listed or denied or _AVERTED.match(sentence.text, match.end))


def _is_acted(cue: Cue, words: CalamityWords) -> bool:
    """의식을 잃는 기사 역 is a part; in 숨진 배우는 형사 역을 맡았다 the actor has died."""
    for role in find_phrases(cue.sentence, words.roles):
        tags = {m.tag for m in between(cue.sentence, cue.match.start, role.start)}
        is_described = "ETM" in tags or (role.phrase == "역" and tags == {"NNG"})  # 암 환자 역
        if is_described and not tags & {"JX", "SP", "NNP"} and role.start - cue.match.end < 25:
            return True
    return False


def _is_empty_threat(
    article: ParsedArticle, hints: list[Match], told: list[Cue], words: CalamityWords
) -> bool:
    """The story has no bad news, but for one word in passing."""
    if variety(told) > 1 or any(cue.match.phrase not in words.troubles for cue in told):
        return False
    is_figure_of_speech = all(hint.phrase in words.figurative for hint in hints)
    return not is_figure_of_speech and any(hint.text not in article.body for hint in hints)


def _is_a_false_death(article: ParsedArticle, hints: list[Match], words: CalamityWords) -> bool:
    """Whatever else went wrong, nobody has died."""
    if not any(hint.phrase in words.deaths for hint in hints) or _DYING.search(article.body):
        return False
    return not any(_happened(*cue) for cue in find_cues(article.sentences[1:], words.deaths))


def _may_tell_of_harm(article: ParsedArticle, words: CalamityWords) -> bool:
    """Any word of harm, in a caption or a compound too, that isn't denied or a drill's theme."""
    harms = words.deaths + words.calamities
    for sentence in article.sentences[1:]:
        text, drills = sentence.text, find_phrases(sentence, words.staged)
        for match in find_phrases(sentence, harms):
            is_theme = match.phrase not in words.deaths and any(
                _THEME_OF.fullmatch(sentence.text, match.end, drill.start) for drill in drills
            )
            if _happened(sentence, match) and not is_theme:
                return True
            text = text.replace(match.text, " ")
        if mentions(text, harms):
            return True
    return False


def _hinted_calamity(article: ParsedArticle, words: CalamityWords) -> Observation | None:
    headline, story = article.headline, article.story
    if headline is None or not story or article.genre == "opinion":
        return None
    hints = _hints(headline, words)
    if not hints or find_phrases(headline, words.staged + words.disclosures):
        return None
    if any(_is_acted(Cue(headline, hint), words) for hint in hints):
        return None
    told = [c for c in find_cues(story, words.grave + words.troubles) if _happened(*c)]
    grave = [cue for cue in told if cue.match.phrase not in words.troubles]
    if any(hint.phrase not in words.figurative for hint in hints):
        grave = grave or told
    stagings = [s for s in story[:LEAD] if find_phrases(s, words.staged)]
    stagings += [cue.sentence for cue in grave[:1] if _is_acted(cue, words)]
    staging = next(iter(stagings), None)
    if staging and grave and grave[0].sentence.number >= staging.number:
        # Its scenes go on to be told as if they were real. A work's title says that they aren't.
        if any(q.words in staging.text for q in headline.quotations):
            return None
        is_shown = bool(find_phrases(staging, words.staged))
        is_shown &= not _may_tell_of_harm(article, words)
    elif _is_empty_threat(article, hints, told, words):
        # 치료 may be the headline's 투병, and beside bad news one cheerful word shows little.
        is_kin = any(
            similarity(ours, theirs) > _KINDRED
            for hint, cue in product(hints, told)
            for ours in between(headline, hint.start, hint.end)
            for theirs in between(cue.sentence, cue.match.start, cue.match.end)
        )
        is_calm = variety(find_cues(story, words.everyday)) > bool(told)
        is_shown = bool(staging) or (is_calm and not is_kin)
        is_shown &= not _may_tell_of_harm(article, words)
    elif _is_a_false_death(article, hints, words):
        staging, is_shown = None, bool(find_cues(story[:LEAD], words.survivals))
    else:
        return None
    listed = ", ".join([*dict.fromkeys(quote(hint.text) for hint in hints)][:_MAX_NAMED])
    truth = (
        "실제로 난 변이 아니라 훈련이나 작품 속의 일입니다"
        if staging
        else "그런 나쁜 소식이 아닙니다"
    )
    return Observation(
        (headline.span, (staging or story[0]).span),
        f"제목이 {listed} 같은 말로 큰 변이 난 듯한 인상을 줍니다. 그러나 본문이 전하는 것은 "
        f"{truth}. 제목만 본 독자는 일어나지 않은 불행을 사실로 알 수 있습니다.",
        facts={"alarm": listed},
        # That no listed word tells of harm proves nothing: the story must show that all is well.
        doubt=if_abridged(article)
        if is_shown
        else "본문이 같은 일을 다른 말로 전한 것일 수 있습니다.",
    )


HINTED_CALAMITY = FlagCheck(
    "hinted_calamity",
    "본문에 없는 변고를 암시한 제목",
    "제목은 죽음이나 사고, 파탄을 떠올리게 하는데 본문에는 나쁜 소식이 없거나 훈련이나 작품 속의 "
    "일만 나오는 기사를 찾습니다.",
    CalamityWords,
    _hinted_calamity,
)
