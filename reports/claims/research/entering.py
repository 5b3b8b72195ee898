"""Sources that an editor brings: what was typed is checked here, and becomes a find."""

from dataclasses import dataclass
from datetime import date
from typing import cast

from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.errors import BadInput, Conflict
from crcheck.history.changes import Actor
from crcheck.korean.text import normalise, one_line
from reports.articles.dates import parse_date
from reports.articles.incoming import MAX_CHARACTERS, is_link
from reports.claims import labels
from reports.claims.content import Content
from reports.claims.editing import locate
from reports.claims.models import Check
from reports.claims.research.checked_article import OwnStory
from reports.claims.research.finds import Find, address_key, with_find
from reports.claims.research.pages import MAX_NAME, MAX_TITLE, Page, day_of
from reports.claims.research.passages import Passage, best_passage
from reports.claims.verification import MAX_EXCERPT
from reports.claims.weighing.evidence import claim_of
from reports.claims.weighing.sources import source_from
from reports.review.content import within

REASON = "자료 직접 추가"


@dataclass(frozen=True)
class Entry:
    """What an editor typed, apart from the text. It is also the payload of a link's job."""

    url: str
    title: str
    publisher: str
    byline: str
    published: str  # ISO, or empty
    claim: str
    wording: str  # the claim's, which the stance answers
    excerpt: str
    stance: str
    direct: bool
    kind: str  # empty: as the domain table has it

    @property
    def day(self) -> date | None:
        return date.fromisoformat(self.published) if self.published else None

    def check_against(self, check: Check, url: str) -> None:
        content = check.content
        if claim_of(content, self.claim).text != self.wording:
            raise Conflict(_("The claim was reworded meanwhile. Add the source again."))
        if address_key(url) in OwnStory.of(check).addresses:
            raise BadInput(_("The article under check and its copies can't be its own evidence."))
        for source in content.sources:
            if address_key(source.url) == address_key(url) and not source.set_aside:
                raise Conflict(
                    _("This link is already source %s. Take an excerpt from it.") % source.id
                )


def read_entry(
    content: Content,
    *,
    url: str,
    title: str,
    publisher: str,
    byline: str,
    published: date | str | None,
    claim: str,
    excerpt: str,
    stance: str | None,
    direct: bool,
    kind: str,
) -> Entry:
    if not is_link(url := url.strip()):
        raise BadInput(_("A source needs its link, beginning with http:// or https://."))
    for value, known in ((stance, list(labels.STANCES)), (kind, list(labels.KINDS))):
        if value and value not in known:
            choices = {"value": value, "choices": ", ".join(known)}
            raise BadInput(_("“%(value)s” isn't one of: %(choices)s.") % choices)
    if isinstance(published, str):
        published = day_of(parse_date(published)) if published.strip() else None
    if published and published > cast(date, day_of(timezone.now())):
        raise BadInput(_("The source's date is in the future."))
    claims = content.pack.claims
    chosen = claims[0] if not claim and len(claims) == 1 else claim_of(content, claim)
    return Entry(
        url=url,
        title=within(one_line(title), MAX_TITLE),
        publisher=within(one_line(publisher), MAX_NAME),
        byline=within(one_line(byline), MAX_NAME),
        published=published.isoformat() if published else "",
        claim=chosen.id,
        wording=chosen.text,
        excerpt=within(normalise(excerpt), MAX_EXCERPT),
        stance=stance or "",
        direct=direct,
        kind=kind,
    )


def pasted_page(entry: Entry, text: str) -> Page:
    if not entry.publisher:
        raise BadInput(_("A pasted source needs its publisher."))
    text = within(normalise(text), MAX_CHARACTERS)
    title = entry.title or one_line(text.partition("\n")[0])[:MAX_TITLE]
    return Page(entry.url, title, text, entry.publisher, entry.byline, entry.day)


def with_entry(check: Check, entry: Entry, page: Page, actor: Actor) -> Content:
    """Saves the snapshot, so call it in the transaction that saves the revision."""
    entry.check_against(check, page.url)
    if entry.excerpt:
        passage = Passage(*locate(entry.excerpt, page.text))
    elif found := best_passage(entry.wording, page.text, title=page.title):
        passage = found
    else:
        raise BadInput(
            _("No sentence of this source matches the claim. Give the excerpt yourself.")
        )
    reading = {"stance": entry.stance, "stance_by": "editor"} if entry.stance else {}
    excerpt = passage.excerpt(page.text, claim=entry.claim, direct=entry.direct, **reading)
    source = source_from(page.keep(provider="editor", actor=actor, reason=REASON), id="")
    if entry.kind:
        source = source.model_copy(update={"kind": entry.kind})
    return with_find(check.content, Find(source=source, excerpts=(excerpt,)))
