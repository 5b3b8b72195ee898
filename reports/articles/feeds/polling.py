"""Polling a feed: its health, its address, and which of its items are new."""

import hashlib
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck import net
from crcheck.errors import NotAllowed, Refusal
from crcheck.history.changes import System, change
from crcheck.history.models import lock_row
from crcheck.jobs.models import Priority
from crcheck.jobs.registry import Postponed, Run, handler
from crcheck.jobs.services import enqueue
from crcheck.net import robots
from crcheck.net.errors import FetchError, Gone, MustWait, SiteRefused
from reports.articles.addresses import canonical_address
from reports.articles.feeds import filters
from reports.articles.feeds.budget import UNFINISHED
from reports.articles.feeds.items import queue_item
from reports.articles.feeds.parsing import ParsedItem, parse_feed
from reports.articles.incoming import is_link
from reports.articles.models.feeds import MAX_ADDRESS, Feed, FeedItem, FeedState, Health, Outcome

POLL = "feed_poll"
FIRST_POLL_ITEMS = 5
QUIET_AFTER = timedelta(days=7)

_ACCEPT = "application/rss+xml, application/atom+xml, application/xml;q=0.9, */*;q=0.8"
_VALIDATORS = {"If-None-Match": "etag", "If-Modified-Since": "last-modified"}
_HEALTH: dict[type, Health] = {SiteRefused: Health.REFUSED, Gone: Health.GONE}


@dataclass(frozen=True)
class _Answer:
    response: net.Fetched
    items: list[ParsedItem] | None  # None when the feed hasn't changed


@dataclass(frozen=True)
class _Failure:
    health: Health
    error: str


def queue_due() -> None:
    for feed in Feed.objects.filter(enabled=True).select_related("state"):
        if not hasattr(feed, "state") or _is_due(feed.state):
            _queue(feed.pk, actor=None)


def request_poll(*, feed: Feed, actor: User) -> None:
    """Poll now, whatever the interval and the back-off say."""
    if not actor.has_perm("articles.change_feed"):
        raise NotAllowed(_("Only an editor can poll a feed."))
    if not feed.enabled:
        raise Refusal(_("This feed is switched off."))
    _queue(feed.pk, actor=actor)


@handler(POLL)
def poll(run: Run) -> None:
    feeds = Feed.objects.filter(pk=run.job.payload["feed"], enabled=True)
    with transaction.atomic():
        if (feed := feeds.select_for_update().first()) is None:
            return
        validators = _state_of(feed).validators
    answer = _ask(feed.url, validators)
    with run.finish() as result:
        # Staff may have edited or deleted the feed in the meantime.
        if (feed := feeds.filter(url=feed.url).select_for_update().first()) is None:
            return
        state = _state_of(feed)
        if isinstance(answer, _Failure):
            record_failure(state=state, health=answer.health, error=answer.error)
            result["error"] = answer.error
        else:
            result["new_items"] = _record_answer(feed, state, answer)


def record_failure(*, state: FeedState, health: Health, error: str) -> None:
    state.health, state.error, state.polled_at = health, error, timezone.now()
    state.failures += 1
    state.validators = {}  # in case they are what the server chokes on
    state.save()


def _is_due(state: FeedState) -> bool:
    return state.next_poll_at is None or state.next_poll_at <= timezone.now()


@transaction.atomic
def _queue(feed_id: int, *, actor: User | None) -> None:
    if (feed := lock_row(Feed, pk=feed_id)) is None:
        return
    state = _state_of(feed)
    if (state.job and state.job.status in UNFINISHED) or not (actor or _is_due(state)):
        return
    state.job = enqueue(
        kind=POLL,
        payload={"feed": feed.pk},
        title=_("Poll: %(feed)s") % {"feed": feed},
        actor=actor,
        priority=Priority.HIGH if actor else Priority.NORMAL,
    )
    state.save()


def _state_of(feed: Feed) -> FeedState:
    """Call with the feed locked. An address that staff changed starts afresh."""
    state, _created = FeedState.objects.get_or_create(feed=feed, defaults={"url": feed.url})
    if state.url != feed.url:
        state = FeedState(feed=feed, url=feed.url, job=state.job)
        state.save()
    return state


def _ask(url: str, validators: dict[str, str]) -> _Answer | _Failure:
    forbidden = _Failure(Health.ROBOTS, _("The site's robots.txt forbids fetching this address."))
    try:
        if not robots.allowed(url):
            return forbidden
        response = net.fetch(url, headers={"Accept": _ACCEPT, **validators})
        if not robots.allowed(response.url):
            return forbidden
        if response.status == 304:
            return _Answer(response, None)
        return _Answer(response, parse_feed(response.content, url=response.url).items)
    except MustWait as wait:
        raise Postponed(wait.until) from wait
    except FetchError as error:
        # The error's own words end in "paste the text", which is no advice for a feed.
        status = _("The site answered with HTTP %(status)s.") % {"status": error.status}
        health = _HEALTH.get(type(error), Health.FAILING)
        return _Failure(health, status if error.status else str(error))
    except Refusal as error:
        return _Failure(Health.NO_FEED, str(error))


def _record_answer(feed: Feed, state: FeedState, answer: _Answer) -> int:
    now, new = timezone.now(), []
    state.polled_at, state.failures = now, 0
    state.error = _follow_move(feed, answer.response.moved_permanently_to)
    state.url = feed.url
    if answer.items is not None:
        new = _add_items(feed, answer.items, now=now, first=state.read_at is None)
        dates = [min(item.published or now, now) for item in new]
        state.newest_at = max(filter(None, [state.newest_at, *dates]), default=None)
        if answer.items:  # An empty answer says nothing of what the feed will list again.
            state.read_at = now
        headers = answer.response.headers
        state.validators = {
            ours: headers[theirs] for ours, theirs in _VALIDATORS.items() if headers.get(theirs)
        }
    lively = state.newest_at is not None and now - state.newest_at < QUIET_AFTER
    state.health = Health.HEALTHY if lively else Health.QUIET
    state.save()
    return len(new)


def _follow_move(feed: Feed, address: str | None) -> str:
    """Take over the address that a permanent redirect gave, or say why not."""
    if not address or address == feed.url or len(address) > MAX_ADDRESS or not is_link(address):
        return ""
    if other := Feed.objects.filter(url=address).first():
        return _("It has moved to the address of “%(feed)s”. One of the two is enough.") % {
            "feed": other
        }
    with change(actor=System("worker"), reason="사이트가 피드 주소의 영구 이전을 알림"):
        feed.url = address
        feed.save(update_fields=["url"])
    return ""


def _add_items(
    feed: Feed, items: list[ParsedItem], *, now: datetime, first: bool
) -> list[FeedItem]:
    listed = {_key(item): item for item in items}
    known = feed.items.filter(key__in=listed)
    known.update(listed_at=now)
    known_keys = set(known.values_list("key", flat=True))
    new = [_screened(feed, key, item, now) for key, item in listed.items() if key not in known_keys]
    new.sort(key=lambda item: item.published or now, reverse=True)

    passed = [item for item in new if item.outcome == Outcome.PENDING]
    for item in passed[FIRST_POLL_ITEMS:] if first else []:
        item.outcome = Outcome.OLD
        item.reason = _("The first poll takes only the newest %(count)d articles.") % {
            "count": FIRST_POLL_ITEMS
        }
    FeedItem.objects.bulk_create(reversed(new))
    for item in passed:
        if item.outcome == Outcome.PENDING:
            queue_item(item=item)
    return new


def _key(item: ParsedItem) -> str:
    # The link first: some feeds give every item one guid, and others a new one at each request.
    return hashlib.sha256((canonical_address(item.link) or item.guid).encode()).hexdigest()


def _screened(feed: Feed, key: str, parsed: ParsedItem, now: datetime) -> FeedItem:
    item = FeedItem(
        feed=feed,
        key=key,
        title=parsed.title[:300],
        link=parsed.link,
        section=parsed.section[:300],
        published=parsed.published or parsed.updated,
        seen_at=now,
        listed_at=now,
        outcome=Outcome.PENDING,
    )
    if reason := filters.too_old(item.published, seen_at=now):
        item.outcome, item.reason = Outcome.OLD, reason
    elif reason := filters.before_fetching(feed, title=item.title, section=item.section):
        item.outcome, item.reason = Outcome.FILTERED, reason
    elif not item.link:
        item.outcome, item.reason = Outcome.FAILED, _("The feed gives no usable link for it.")
    return item
