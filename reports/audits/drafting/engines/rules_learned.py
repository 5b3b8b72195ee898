"""The learned model's suspicions, in the form of red flags' hits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf

from crcheck.korean.article import Sentence
from criteria.checks.base import whole
from criteria.checks.cues import Cue, named, variety
from criteria.learning.features import sentence_features
from criteria.learning.model import Chances, Linear
from criteria.learning.signs import SIGNS, SURE, is_exempt
from criteria.screening import Hit
from criteria.specs import FlagSpec, QuestionSpec
from reports.audits.drafting.engines.base import Case

LEARNED = "learned"  # in place of a check's name
# Chosen by cross-validation, to stay under one doubt an article.
DOUBT, CLEAR_DOUBT = 0.35, 0.02  # the chance of a fault, or of a clear one
POINTED = 0.05  # what a sentence must score to bear a faint suspicion
# A suicide, a question mark, an insult or a slur is there in words, or not at all.
_NEVER_GUESSED = ("1-5-5", "1-7-3-b", "1-7-3-d", "1-7-5")
# A check doubts these as a matter of degree, which is the model's to judge.
_BY_DEGREE = ("1-7-4-a", "1-7-4-b", "1-7-4-c", "1-7-4-g")
_LURID, _ENOUGH = "1-7-4", 0.75

UNSURE = "비슷한 기사에서 자주 나온 잘못이지만, 학습 모델이 확정할 만큼 뚜렷하지는 않습니다."
NO_SIGN = "학습 모델의 짐작입니다. 이 잘못을 바로 보여 주는 표현은 찾지 못했습니다."
CONTESTED = "이 문항에 해당하지 않는다고 볼 만한 대목도 있습니다."


def learned_hits(case: Case) -> Iterator[Hit]:
    """For each criterion that the model suspects, the questions that the article's words show."""
    article, lists = case.article, case.library.word_lists
    for criterion, chances in sorted(case.chances.items(), key=lambda pair: -pair[1].fault):
        is_suspected = chances.fault >= DOUBT or chances.clear >= CLEAR_DOUBT
        if not is_suspected or is_exempt(criterion, article):
            continue
        questions = [q for q in case.library.questions.values() if _is_open(case, q, criterion)]
        found = {q: SIGNS[q.id].find(article, lists) for q in questions if q.id in SIGNS}
        # One 할인 among much praise makes the article no call to buy.
        plain = {q: cues for q, cues in found.items() if variety(cues) >= SIGNS[q.id].least}
        shown = [_shown(case, q, cues, chances) for q, cues in (plain or found).items() if cues]
        yield from shown or _guessed(case, questions, POINTED if chances.fault < DOUBT else -inf)


def settled(case: Case, hit: Hit) -> Hit:
    """A check's hit, without its doubt where the model can settle that."""
    chances = case.chances.get(_LURID)
    is_sure = chances and chances.fault >= _ENOUGH and hit.flag.question in _BY_DEGREE
    return replace(hit, doubt="") if is_sure else hit


def decidable(case: Case) -> set[str]:
    """The questions on which the model's silence means no."""
    questions = case.library.questions
    return {
        key for key in SIGNS if key in questions and questions[key].criterion.id in case.chances
    }


def _is_open(case: Case, question: QuestionSpec, criterion: str) -> bool:
    if question.criterion.id != criterion or question.needs != "text":
        return False
    sign = SIGNS.get(question.id)
    is_ruled_out = sign and sign.unless and sign.unless(case.article, case.library.word_lists)
    return case.has_parts_for(question) and not is_ruled_out


def _shown(case: Case, question: QuestionSpec, cues: list[Cue], chances: Chances) -> Hit:
    sign, lists = SIGNS[question.id], case.library.word_lists
    needed = sign.needs if variety(cues) >= sign.least else SURE
    pointer = case.library.model.pointers.get(question.id, Linear())
    best = _ranked(pointer, list({cue.sentence: None for cue in cues}))[: sign.sentences]
    cues = [cue for sentence in best for cue in cues if cue.sentence is sentence]
    venue = _venue(cues, lists.get("online-venues", ()))
    facts = {"source": venue} if "{source}" in sign.explanation else {}
    explanation = sign.explanation.format(words=named(cues), **facts)
    hit = Hit(_flag(question), whole(best), explanation, facts=facts)
    if sign.against and sign.against(case.article, lists):
        return replace(hit, doubt=CONTESTED)
    return hit if chances.fault >= needed else replace(hit, doubt=UNSURE)


def _guessed(case: Case, questions: Sequence[QuestionSpec], least: float) -> Iterator[Hit]:
    """The question and the sentence that look most like those that reviewers pointed at."""
    pointers, article = case.library.model.pointers, case.article
    title = article.sentences[:1] if article.headline else ()
    body = (*article.subheadings, *article.story)
    parts = {"title": title, "body": body, "both": (*title, *body)}
    guesses = [
        (pointers[question.id].score(sentence_features(sentence)), question, sentence)
        for question in questions
        if question.id in pointers and not question.id.startswith(_NEVER_GUESSED)
        for sentence in parts[question.reads]
    ]
    if guesses := [guess for guess in guesses if guess[0] >= least]:
        _score, question, sentence = max(guesses, key=lambda guess: guess[0])
        yield Hit(_flag(question), whole([sentence]), "", doubt=NO_SIGN)


def _ranked(pointer: Linear, sentences: Sequence[Sentence]) -> list[Sentence]:
    return sorted(sentences, key=lambda sentence: -pointer.score(sentence_features(sentence)))


def _venue(cues: Sequence[Cue], venues: Sequence[str]) -> str:
    """A forum's own name says more than its kind."""
    names = [cue.match.text for cue in cues if cue.match.phrase in venues]
    own = next((name for name in names if name != "커뮤니티"), "")
    return own or ("온라인 커뮤니티" if "커뮤니티" in names else "온라인")


def _flag(question: QuestionSpec) -> FlagSpec:
    return FlagSpec(LEARNED, question.id, "학습 모델", "check", LEARNED, decisive=True)
