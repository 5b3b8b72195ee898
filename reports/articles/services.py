"""Storing articles: the same one twice is one article, and a changed one is a new version."""

import hashlib
from dataclasses import dataclass, replace

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from crcheck.errors import BadInput, Conflict
from crcheck.history.changes import Actor
from crcheck.history.records import signed
from crcheck.jobs.models import Priority
from reports.articles import details, excerpts, signals
from reports.articles.addresses import canonical_address
from reports.articles.copies import is_same_story, link_copies
from reports.articles.incoming import Incoming
from reports.articles.models import Article, ArticleVersion, Identity, Origin
from reports.articles.outlets import ensure_outlet, own_domain
from reports.articles.outlets.changes import announce
from reports.articles.teasers import EXCERPT

_CORRECTABLE = ("title", "body", "outlet", "byline", "published", "url")


@dataclass(frozen=True)
class Stored:
    version: ArticleVersion
    is_new: bool


@transaction.atomic
def receive_article(*, incoming: Incoming, actor: Actor, priority: Priority) -> Stored:
    """Store an article and have it audited, unless that was done before."""
    stored = hold_article(incoming=incoming, actor=actor)
    signals.article_arrived.send(Article, version=stored.version, actor=actor, priority=priority)
    return stored


def receive_link(*, url: str, actor: Actor, priority: Priority) -> None:
    """Have a worker fetch and audit a page."""
    signals.link_arrived.send(Article, url=url, actor=actor, priority=priority)


def store_article(*, incoming: Incoming, actor: Actor) -> ArticleVersion:
    """The stored version with this text, created if it is new."""
    return hold_article(incoming=incoming, actor=actor).version


def hold_article(*, incoming: Incoming, actor: Actor) -> Stored:
    """Store an article without having it audited."""
    try:
        return _store_once(incoming, actor)
    except IntegrityError:  # someone stored the same article or outlet a moment ago
        return _store_once(incoming, actor)


def as_incoming(version: ArticleVersion) -> Incoming:
    fields = {name: getattr(version, name) for name in (*_CORRECTABLE, "external_id")}
    return Incoming(**fields, warnings=tuple(version.warnings))


def find_article(*, url: str = "", incoming: Incoming | None = None) -> ArticleVersion | None:
    """The newest version of the article at this address, or with this text at this outlet."""
    holders = _known_by(address_keys(url) + (_keys(incoming) if incoming else []))
    article = _with_story(holders, incoming) if incoming else next(iter(holders.values()), None)
    article = article or (_same_text(incoming) if incoming else None)
    return article.latest if article else None


@transaction.atomic
def correct_article(
    *, version: ArticleVersion, incoming: Incoming, actor: User, reason: str
) -> ArticleVersion:
    """Mend what extraction or pasting got wrong. Reports stay on the version that they audited."""
    article = Article.objects.select_for_update(no_key=True).get(pk=version.article_id)
    if article.latest_id != version.pk:
        raise Conflict(_("The article has a newer version. Read that one first."))
    if all(getattr(incoming, name) == getattr(version, name) for name in _CORRECTABLE):
        raise BadInput(_("Nothing was changed."))
    warnings = excerpts.warnings_after_edit(as_incoming(version), incoming)
    corrected = replace(incoming, origin=Origin.CORRECTED, warnings=warnings)
    return _correct(article, corrected, actor, reason)


@transaction.atomic
def complete_article(*, version: ArticleVersion, full: Incoming, actor: Actor) -> ArticleVersion:
    """Put the full text in an excerpt's place. If that was done meanwhile, that text stands."""
    article = Article.objects.select_for_update(no_key=True).get(pk=version.article_id)
    if not excerpts.is_marked_excerpt(article.newest):
        return article.newest
    whole = excerpts.completed(as_incoming(article.newest), full)
    return _correct(article, whole, actor, "발췌를 기사 전문으로 보완")


def _correct(article: Article, incoming: Incoming, actor: Actor, reason: str) -> ArticleVersion:
    """A version that stands for the newest one from now on."""
    before = article.outlet_id
    article.file_under(ensure_outlet(incoming=incoming, actor=actor))
    corrected = _add_version(article, incoming, actor, reason, corrects=article.newest)
    _remember(article, _keys(incoming))
    if article.outlet_id != before or incoming.origin == Origin.CORRECTED:
        # Its reports stop counting against an outlet that it was wrongly put under.
        announce(Article.objects.filter(pk=article.pk), regrouped=True)
    return corrected


@transaction.atomic
def _store_once(incoming: Incoming, actor: Actor) -> Stored:
    keys = _keys(incoming)
    holders = _known_by(keys)
    known = _with_story(holders, incoming) or _same_text(incoming)
    if known is None:
        article = Article()
        article.file_under(ensure_outlet(incoming=incoming, actor=actor))
        article.save()
        # An address stays with the article that had it first.
        Identity.objects.bulk_create(Identity(k, article.pk) for k in keys if k not in holders)
        return Stored(_add_version(article, incoming, actor, "기사 접수"), is_new=True)

    article = Article.objects.select_for_update(no_key=True).get(pk=known.pk)
    _remember(article, keys)
    same = article.versions.filter(digest=_text_digest(incoming)).order_by("pk").last()
    if same and _turns_out_cut(article, same, incoming):
        cut = replace(as_incoming(same), warnings=(*same.warnings, EXCERPT))
        same = _correct(article, cut, actor, "본문의 일부만 접수된 것으로 확인")
        return Stored(_filled_in(article, same, incoming, actor), is_new=True)
    if same and not _was_changed_back(same, incoming):
        return Stored(_filled_in(article, same.corrected, incoming, actor), is_new=False)
    newest = article.newest
    if excerpts.is_marked_excerpt(incoming) and not excerpts.is_marked_cut_or_empty(newest):
        # An excerpt never takes the place of its article.
        return Stored(_filled_in(article, newest, incoming, actor), is_new=False)
    if excerpts.is_marked_excerpt(newest) and excerpts.is_full_text_of(
        as_incoming(newest), incoming
    ):
        return Stored(complete_article(version=newest, full=incoming, actor=actor), is_new=True)
    return Stored(
        _add_version(article, incoming, actor, "같은 주소의 달라진 기사 접수"), is_new=True
    )


def _filled_in(
    article: Article, version: ArticleVersion, incoming: Incoming, actor: Actor
) -> ArticleVersion:
    """With the outlet, byline, date or link that it lacked. Nothing that it has is replaced."""
    found = details.missing(version, incoming) if version.pk == article.latest_id else {}
    if not found:
        return version
    reason = "다시 접수된 기사로 채움: " + ", ".join(details.LABELS[name] for name in found)
    filled = replace(
        as_incoming(version),
        origin=Origin.CORRECTED,
        origin_url=incoming.origin_url,
        external_id=incoming.external_id,
        **found,
    )
    return _correct(article, filled, actor, reason)


def _turns_out_cut(article: Article, same: ArticleVersion, incoming: Incoming) -> bool:
    """A file can show that a text was cut, where the text alone didn't. Said once is enough."""
    if not excerpts.is_marked_excerpt(incoming) or same.pk != article.latest_id:
        return False
    return not any(map(excerpts.is_marked_cut_or_empty, article.versions.all()))


def _was_changed_back(same: ArticleVersion, incoming: Incoming) -> bool:
    """Whether the page showed other text in between. Only fetching can tell, not a rerun file."""
    if not (incoming.origin == same.origin == Origin.FETCHED):
        return False
    since = same.article.versions.filter(pk__gt=same.pk, origin=Origin.FETCHED)
    address = canonical_address(incoming.url)
    return address in map(canonical_address, since.values_list("url", flat=True))


def _add_version(
    article: Article,
    incoming: Incoming,
    actor: Actor,
    reason: str,
    corrects: ArticleVersion | None = None,
) -> ArticleVersion:
    article.latest = version = ArticleVersion.objects.create(
        article=article,
        origin=incoming.origin,
        corrects=corrects,
        digest=_text_digest(incoming),
        external_id=(corrects and corrects.external_id) or incoming.external_id,
        warnings=list(incoming.warnings),
        **{name: getattr(incoming, name) for name in _CORRECTABLE},
        **signed(actor, reason),
    )
    article.save(update_fields=["latest", "outlet", "merged_from"])
    link_copies(version)
    return version


def _known_by(keys: list[str]) -> dict[str, Article]:
    """The articles behind those keys that are known, in the keys' order."""
    found = Identity.objects.select_related("article").in_bulk(keys)
    return {key: found[key].article for key in keys if key in found}


def _with_story(holders: dict[str, Article], incoming: Incoming) -> Article | None:
    """An address alone proves little: people paste a section's link, and templates misstate it."""
    digest = _text_digest(incoming)
    for article in dict.fromkeys(holders.values()):
        if any(v.digest == digest or _tells(v, incoming) for v in article.versions.all()):
            return article
    return None


def _tells(version: ArticleVersion, incoming: Incoming) -> bool:
    """An excerpt adds no version but may give its byline, so a likeness isn't enough."""
    if excerpts.is_marked_excerpt(incoming) and not excerpts.is_marked_cut_or_empty(version):
        return excerpts.is_story_of(incoming, as_incoming(version))
    return is_same_story(version, incoming)


def _same_text(incoming: Incoming) -> Article | None:
    """The article with these words whose outlet was given another way, or by only one of them."""
    versions = ArticleVersion.objects.filter(digest=_text_digest(incoming)).order_by("pk")
    versions = versions.select_related("article__outlet").defer("title", "body")
    found = list(versions.prefetch_related("article__outlet__merged"))
    for version in found:
        outlet = version.meant_outlet
        if outlet and outlet.is_meant_by(incoming.outlet, incoming.origin_url, incoming.url):
            return version.article
    articles = list(dict.fromkeys(version.article for version in found))
    if not (incoming.outlet or incoming.url or incoming.origin_url):
        return articles[0] if len(articles) == 1 else None  # Of several, nobody can say which.
    # Two links to a portal may be two outlets' copies.
    unplaced = (a for a in articles if not (a.outlet_id or (incoming.url and a.newest.url)))
    return next((a for a in unplaced if not details.disagreement(a.newest, incoming)), None)


def _remember(article: Article, keys: list[str]) -> None:
    Identity.objects.bulk_create((Identity(key, article.pk) for key in keys), ignore_conflicts=True)


def _keys(incoming: Incoming) -> list[str]:
    # The same words at another outlet are another article: a report names who printed them.
    outlet = incoming.outlet or own_domain(incoming)
    text_key = _digest("text", outlet, _text_digest(incoming))
    return [*address_keys(incoming.url, incoming.origin_url), text_key]


def address_keys(*urls: str) -> list[str]:
    addresses = dict.fromkeys(filter(None, map(canonical_address, urls)))
    return [_digest("address", address) for address in addresses]


def _text_digest(incoming: Incoming) -> str:
    # Without white space, since pasting loses line breaks.
    return _digest(*("".join(text.split()) for text in (incoming.title, incoming.body)))


def _digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()
