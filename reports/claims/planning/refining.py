"""Claude rewords a plan's items and sub-questions. The skeleton stays as the rules made it."""

import re
from importlib.resources import files

from pydantic import BaseModel

from crcheck.claude.client import Reading, Unusable, ask
from crcheck.claude.errors import ClaudeError
from crcheck.claude.prompts import Prompt, frame, unescape
from crcheck.korean.numbers import find_amounts
from crcheck.korean.quotations import find_quotations
from crcheck.korean.text import is_korean, one_line
from reports.claims.content import SubQuestion
from reports.claims.planning.claim_parts import find_dates
from reports.claims.planning.formats import Pack, Plan

VERSION = "plan.v1"  # a file beside this one; new wording gets a new file
FALLBACK = "Claude가 조사 계획을 다듬지 못해 규칙으로 만든 계획을 그대로 씁니다."

Refined = tuple[Plan, tuple[SubQuestion, ...]]

_MAX_TEXT, _MAX_KEYWORD, _MAX_KEYWORDS = 300, 40, 6
_ADDRESS = re.compile(r"\w+://\S+|[A-Za-z0-9-]+(?:\.[A-Za-z]{2,})+")
_SPELLED_FIGURE = re.compile(
    r"(?<![가-힣])(?:[두세네열] ?배|절반|과반|수?[십백천만억]+ ?(?:명|원|건)(?![가-힣]{2}))"
)
# A plan lists things and asks questions. A statement, or a verdict's word, answers them.
_CONCLUSION = re.compile(
    r"(?:[었았였했됐한된이하있없니]다|[했됐었았]음|아님)(?![가-힣])"
    r"|거짓|허위|가짜|오보|사실무근"
    r"|사실(?:로|임|이 아[니닌])|확인[됨된]|드러[난남]|밝혀[진짐]"
    r"|판명|입증[된됨]|결론|판정|시나리오"
)


class ItemWording(BaseModel):
    id: str
    description: str


class QuestionWording(BaseModel):
    number: int
    text: str
    keywords: list[str]


class PlanReply(BaseModel):
    items: list[ItemWording]
    questions: list[QuestionWording]


def refine(
    pack: Pack, plan: Plan, questions: tuple[SubQuestion, ...], *, job_id: int | None
) -> Refined:
    """Raises ClaudeError when no reply can be trusted."""
    items = [(r, item) for r in plan.requirements for item in r.data_items]
    frames = {
        "topic": [pack.topic.title, pack.topic.period],
        "constraints": [*pack.constraints, *pack.question_types],
        "claims": [f"{claim.id} ({claim.type}) {claim.text}" for claim in pack.claims],
        "items": [f"{i.item_id} ({r.linked_claim_ids[0]}) {i.description}" for r, i in items],
        "questions": [
            f"{number} ({', '.join(q.claims)}) {q.text} / {', '.join(q.keywords)}"
            for number, q in enumerate(questions, 1)
        ],
    }
    prompt = Prompt(
        purpose="plan",
        version=VERSION,
        system=(files(__package__) / f"{VERSION}.md").read_text(encoding="utf-8"),
        user="\n".join(frame(tag, lines) for tag, lines in frames.items()),
        reply_type=PlanReply,
        max_tokens=min(1500 + 150 * len(items), 16_000),
    )
    return ask(
        prompt, read=lambda reply: Reading(read_reply(pack, plan, questions, reply)), job_id=job_id
    )


def fallback_notice(error: ClaudeError) -> str:
    return f"{FALLBACK} {error}"


def read_reply(
    pack: Pack, plan: Plan, questions: tuple[SubQuestion, ...], reply: PlanReply
) -> Refined:
    """One invention discredits the whole reply. What it leaves out keeps the rules' wording."""
    descriptions = {wording.id: wording.description for wording in reply.items}
    if not descriptions.keys() <= {i.item_id for r in plan.requirements for i in r.data_items}:
        raise Unusable
    requirements = []
    for requirement in plan.requirements:
        items = list(requirement.data_items)
        for at, item in enumerate(items):
            if item.item_id in descriptions:
                given = _given(pack, requirement.linked_claim_ids, item.description)
                text = _sentence(descriptions[item.item_id], given)
                items[at] = item.model_copy(update={"description": text})
        requirements.append(requirement.model_copy(update={"data_items": tuple(items)}))

    reworded = dict(enumerate(questions, 1))
    for wording in reply.questions:
        question = reworded.get(wording.number)
        if question is None or not 0 < len(wording.keywords) <= _MAX_KEYWORDS:
            raise Unusable
        given = _given(pack, question.claims, question.text)
        text = _sentence(wording.text, given)
        if not text.endswith("?"):
            raise Unusable
        keywords = tuple(_checked(word, given, _MAX_KEYWORD) for word in wording.keywords)
        reworded[wording.number] = question.model_copy(update={"text": text, "keywords": keywords})
    return plan.model_copy(update={"requirements": tuple(requirements)}), tuple(reworded.values())


def _given(pack: Pack, claims: tuple[str, ...], wording: str) -> str:
    """All that a rewording may draw on. Another claim's figure would be an invention here."""
    texts = [claim.text for claim in pack.claims if claim.id in claims]
    return "\n".join([pack.topic.title, pack.topic.period, *texts, wording])


def _sentence(text: str, given: str) -> str:
    text = _checked(text, given, _MAX_TEXT)
    if not is_korean(text):
        raise Unusable
    return text


def _checked(text: str, given: str, limit: int) -> str:
    text = one_line(unescape(text))
    if not 0 < len(text) <= limit or not _figures(text) <= _figures(given):
        raise Unusable
    quotations = [quotation.words for quotation in find_quotations(text)]
    borrowed = [*quotations, *find_dates(text), *_ADDRESS.findall(text)]
    # The claim may be quoted, but not asserted in the plan's own voice.
    own = text
    for words in quotations:
        own = own.replace(words, "")
    conclusions = _CONCLUSION.findall(own)
    if any(words.endswith("다") for words in conclusions):
        raise Unusable
    if any(w not in given for w in [*borrowed, *conclusions, *_SPELLED_FIGURE.findall(text)]):
        raise Unusable
    return text


def _figures(text: str) -> set[tuple[object, str]]:
    return {(amount.value, amount.unit) for amount in find_amounts(text)}
