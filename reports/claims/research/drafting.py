"""Claude writes what the new sources say, and every sentence is checked against them."""

from collections.abc import Collection, Sequence

from pydantic import BaseModel

from crcheck.claude.cap import Limit
from crcheck.claude.client import Reading, Unusable, ask
from crcheck.claude.prompts import Prompt, frame, unescape
from crcheck.errors import BadInput
from crcheck.korean.numbers import find_amounts
from crcheck.korean.text import one_line
from ethics.prose import without_quotations
from reports.claims.content import Content, Excerpt, Sentence
from reports.claims.research.stances import claims_frame, instructions
from reports.claims.verification import verify
from reports.claims.weighing.evidence import exclusion, source_of

VERSION = "draft.v1"
_TOKENS_PER_CLAIM = 900
_MAX_TOKENS = 8000


class Line(BaseModel):
    claim: str
    text: str
    sources: list[str]


class DraftReply(BaseModel):
    sentences: list[Line]


def draft_sentences(
    content: Content, snapshots: Collection[int], *, job_id: int, limits: Sequence[Limit]
) -> list[Sentence]:
    """About those of these sources that Claude has read, or ClaudeError."""
    usable = {s.id: s for s in content.sources if s.snapshot in snapshots and not exclusion(s)}
    excerpts = [each for each in content.excerpts if each.source in usable and each.stance]
    if not excerpts:
        return []
    claims = [c for c in content.pack.claims if any(each.claim == c.id for each in excerpts)]
    lines = [f"{e.source} / {e.claim} / {usable[e.source].publisher}: {e.text}" for e in excerpts]
    prompt = Prompt(
        purpose="draft_check",
        version=VERSION,
        system=instructions(VERSION),
        user=f"{claims_frame(claims)}\n{frame('excerpts', lines)}",
        reply_type=DraftReply,
        max_tokens=min(_MAX_TOKENS, _TOKENS_PER_CLAIM * len(claims)),
    )

    def read(reply: DraftReply) -> Reading[list[Sentence]]:
        written = [
            Sentence(
                claim=line.claim,
                text=one_line(unescape(line.text)),
                sources=tuple(dict.fromkeys(line.sources)),
            )
            for line in reply.sentences
        ]
        sound = [sentence for sentence in written if _is_sound(sentence, content, excerpts)]
        if not sound:
            raise Unusable
        return Reading(list(dict.fromkeys(sound)), partial=len(sound) < len(written))

    return ask(prompt, read=read, job_id=job_id, limits=limits)


def _is_sound(sentence: Sentence, content: Content, excerpts: list[Excerpt]) -> bool:
    """Stricter than for an editor: its quotations and figures must be in the excerpts it names."""
    texts = {each.source: each.text for each in excerpts if each.claim == sentence.claim}
    if not texts.keys() >= set(sentence.sources):
        return False
    cited = [f"{source_of(content, name).publisher}\n{texts[name]}" for name in sentence.sources]
    try:
        verify(content.model_copy(update={"sentences": (sentence,), "rulings": ()}))
        without_quotations(sentence.text, cited)
    except BadInput:
        return False
    given = [amount for text in cited for amount in find_amounts(text)]
    return all(
        any(amount.value == each.value and amount.unit in ("", each.unit) for each in given)
        for amount in find_amounts(sentence.text)
    )
