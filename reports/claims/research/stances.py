"""Claude reads one source: it points at sentences and takes a stance, and we copy the words."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel

from crcheck.claude.cap import Limit
from crcheck.claude.client import Reading, Unusable, ask
from crcheck.claude.prompts import Prompt, frame
from reports.claims.content import Excerpt
from reports.claims.planning.formats import Claim
from reports.claims.research.pages import Page
from reports.claims.research.passages import Passage, mentioned, sentences
from reports.claims.verification import MAX_EXCERPT

VERSION = "read.v1"  # a file in prompts/. Calls record the name, so new wording gets a new file.
MAX_SENTENCES = 3  # in one excerpt
MAX_CHARACTERS = 12_000  # of a longer source, the sentences nearest to the claims are sent


# No docstrings: they would be sent, and billed, as part of the schema.
class Pick(BaseModel):
    claim: str
    first: int
    last: int
    stance: Literal["supports", "refutes", "neutral"]
    direct: bool


class ReadReply(BaseModel):
    readings: list[Pick]


def instructions(version: str) -> str:
    return (files(__package__) / "prompts" / f"{version}.md").read_text(encoding="utf-8")


def claims_frame(claims: Sequence[Claim]) -> str:
    return frame("claims", [f"{claim.id}: {claim.text}" for claim in claims])


def read_source(
    page: Page, claims: Sequence[Claim], *, job_id: int, limits: Sequence[Limit]
) -> list[Excerpt]:
    """One excerpt for each claim that the page speaks of, or ClaudeError.

    A source is read alone, so that what it says can't sway the reading of another.
    """
    shown = _shown(page.text, claims)
    about = f"제목: {page.title} / 발행: {page.publisher} {page.published or ''}"
    lines = [f"[{number}] {page.text[each.start : each.end]}" for number, each in shown.items()]
    prompt = Prompt(
        purpose="read_source",
        version=VERSION,
        system=instructions(VERSION),
        user=f"{claims_frame(claims)}\n{frame('source', [about, *lines])}",
        reply_type=ReadReply,
        max_tokens=100 + 100 * len(claims),
    )

    def read(reply: ReadReply) -> Reading[list[Excerpt]]:
        excerpts: dict[str, Excerpt] = {}
        for pick in reply.readings:
            if not (
                pick.claim in {claim.id for claim in claims}
                and 0 <= pick.last - pick.first < MAX_SENTENCES
                and all(number in shown for number in range(pick.first, pick.last + 1))
                and shown[pick.last].end - shown[pick.first].start <= MAX_EXCERPT
            ):
                raise Unusable
            passage = Passage(shown[pick.first].start, shown[pick.last].end)
            stance = {"stance": pick.stance, "stance_by": "machine", "direct": pick.direct}
            excerpts.setdefault(pick.claim, passage.excerpt(page.text, claim=pick.claim, **stance))
        return Reading(list(excerpts.values()))

    return ask(prompt, read=read, job_id=job_id, limits=limits)


def _shown(text: str, claims: Sequence[Claim]) -> dict[int, Passage]:
    def nearness(passage: Passage) -> int:
        return sum(
            len(mentioned(claim.text, text[passage.start : passage.end])) for claim in claims
        )

    shown, room = {}, MAX_CHARACTERS
    for number, passage in sorted(enumerate(sentences(text), 1), key=lambda s: -nearness(s[1])):
        room -= passage.end - passage.start
        if room < 0:
            break
        shown[number] = passage
    return dict(sorted(shown.items()))
