"""The last request: our headline and the longer views, written from the rulings."""

from pydantic import BaseModel

from crcheck.claude.client import Reading, Unusable
from crcheck.claude.prompts import Prompt, frame
from crcheck.korean.article import Span
from reports.audits.content import Content, Finding
from reports.audits.drafting.engines.base import Case
from reports.audits.drafting.engines.claude_prompts import (
    instructions,
    numbered_article,
    sentence_numbers,
)
from reports.audits.drafting.engines.claude_prose import checked, checked_front_page

WRITE_VERSION = "write.v1"
WRITE_TOKENS = 4000  # thinking, and the views of five findings

_MAX_QUESTIONS = 3


class Views(BaseModel):
    id: str  # the question's
    to_journalist: str
    lesson: str
    discussion: list[str]


class WriteReply(BaseModel):
    headline: str
    verdict: str
    praise: str
    views: list[Views]


def write_prompt(case: Case, content: Content) -> Prompt[WriteReply]:
    parts = [
        frame("outlet", [case.outlet]),
        numbered_article(case.article),
        *(frame("finding", _brief(case, finding)) for finding in content.findings),
    ]
    return Prompt(
        purpose="write",
        version=WRITE_VERSION,
        system=instructions(WRITE_VERSION),
        user="\n".join(parts),
        reply_type=WriteReply,
        max_tokens=WRITE_TOKENS,
        effort="low",
    )


def read_writing(case: Case, content: Content, reply: WriteReply) -> Reading[Content]:
    """A field that fails its checks keeps what the draft had."""
    views = {item.id.strip(" []").lower(): item for item in reply.views}
    headline = checked_front_page(case, reply.headline)
    fields = {
        "findings": tuple(_with_views(case, f, views.get(f.question)) for f in content.findings),
        "headline": headline if case.outlet in headline else "",
        "verdict": checked_front_page(case, reply.verdict),
        "praise": checked(case, reply.praise),
    }
    written = content.model_copy(update={name: new for name, new in fields.items() if new})
    if written == content:
        raise Unusable
    return Reading(written, partial=not (written.headline and written.verdict))


def _brief(case: Case, finding: Finding) -> list[str]:
    spans = [Span(piece.field, piece.start, piece.end) for piece in finding.evidence]
    parts = {
        "증거 문장": sentence_numbers(case.article, spans),
        "요지": finding.charge,
        "설명": finding.explanation,
        "고칠 점": finding.remedy,
        "고쳐 쓴 제목": finding.rewrite,
    }
    lines = [f"{name}: {text}" for name, text in parts.items() if text]
    return [f"[{finding.question}] {finding.label} ({finding.severity})", *lines]


def _with_views(case: Case, finding: Finding, views: Views | None) -> Finding:
    if views is None:
        return finding
    questions = filter(None, (checked(case, text) for text in views.discussion))
    fields = {
        "to_journalist": checked(case, views.to_journalist),
        "lesson": checked(case, views.lesson),
        "discussion": tuple(questions)[:_MAX_QUESTIONS],
    }
    return finding.model_copy(update={name: new for name, new in fields.items() if new})
