"""Asking the fast model whether an article is on the topic that a feed is watched for."""

from importlib.resources import files

from django.utils.translation import gettext as _
from pydantic import BaseModel

from crcheck.claude.client import Reading, ask
from crcheck.claude.errors import ClaudeError
from crcheck.claude.prompts import Prompt, frame, unescape
from crcheck.engines import site_engine
from crcheck.korean.text import normalise
from reports.articles.incoming import Incoming
from reports.articles.models import Feed

PURPOSE = "relevance"
VERSION = "relevance.v1"  # A file in prompts/. Calls record the name: new wording gets a new file.
_OPENING = 3000  # characters, which is plenty to tell a topic by


class Relevance(BaseModel):
    reason: str  # before the verdict, so that the model reasons first
    relevant: bool


def judge(feed: Feed, incoming: Incoming, *, job_id: int) -> Relevance:
    """Relevant unless the model says otherwise: an outage must not lose articles."""
    if not (feed.check_relevance and site_engine().calls_claude):
        return Relevance(reason="", relevant=True)
    article = [incoming.title, *incoming.body[:_OPENING].splitlines()]
    prompt = Prompt(
        purpose=PURPOSE,
        version=VERSION,
        system=(files(__package__) / "prompts" / f"{VERSION}.md").read_text(encoding="utf-8"),
        user=f"{frame('topic', feed.topic.splitlines())}\n{frame('article', article)}",
        reply_type=Relevance,
        max_tokens=300,
    )
    try:
        reply = ask(prompt, read=Reading, job_id=job_id)
    except ClaudeError as error:
        reason = _("Let through, since its relevance couldn't be checked: %(cause)s")
        return Relevance(reason=reason % {"cause": error}, relevant=True)
    return Relevance(reason=f"Claude: {normalise(unescape(reply.reason))}", relevant=reply.relevant)
