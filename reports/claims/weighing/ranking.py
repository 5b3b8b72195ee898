"""Which tier a snapshot gets, and why. One function decides both, so they can't disagree."""

import re
from dataclasses import dataclass
from typing import cast
from urllib.parse import urlsplit

from django.utils.translation import gettext as _

from reports.articles import listed
from reports.articles.addresses import registered_domain
from reports.articles.outlets import known_outlet
from reports.claims.content import Source, SourceKind, Tier
from reports.claims.models.domains import Domain, host_of
from reports.claims.models.snapshots import Snapshot

# Where a site lets anybody write.
OPEN_HOSTS = {"blog", "blogs", "cafe", "bbs", "board", "community", "forum", "forums", "wiki"}
_RELEASE = re.compile(r"\W*(?:보도|해명|설명|보도참고) ?자료")
_PORTAL_NAME = re.compile(
    r"(?:네이버|다음|네이트|줌|naver|daum|nate|zum|msn) ?(?:뉴스|news|스포츠|연예)?", re.IGNORECASE
)


@dataclass(frozen=True)
class Origin:
    """Who first published a page, as far as the tier table knows them."""

    row: Domain | None
    site: str  # the publisher's own host, never a portal's; empty if it isn't known
    reason: str


@dataclass(frozen=True)
class Ranking:
    tier: Tier
    kind: SourceKind
    owner: str
    site: str
    reason: str


def rank(snapshot: Snapshot) -> Ranking:
    """By today's table. The snapshot needn't be saved."""
    outlet = snapshot.article.article.outlet if snapshot.article else None
    origin = origin_of(snapshot.url, snapshot.publisher, outlet.domain if outlet else "")
    row, reason = origin.row, origin.reason
    tier, kind = (row.tier, row.kind) if row else ("C", "other")
    if tier != "C" and not snapshot.published:
        tier, reason = "C", _("It has no date. With one, it would be tier %s.") % tier
    if _RELEASE.match(snapshot.title):
        kind = "announcement"
        if tier == "S":
            tier, reason = "A", _("Its title marks it as a press release, which isn't research.")
    owner = (row and not row.is_portal and row.owner) or registered_domain(origin.site)
    return Ranking(
        tier=cast(Tier, tier),
        kind=cast(SourceKind, kind),
        owner=owner or snapshot.publisher or host_of(snapshot.url),
        site=origin.site,
        reason=reason,
    )


def tier_reason(source: Source, snapshot: Snapshot) -> str:
    """Why the source has the tier that it has, which may not be what it would get today."""
    today = rank(snapshot)
    if source.tier == today.tier:
        return today.reason
    text = (
        _("The desk set this tier. The rules give %(tier)s: %(reason)s")
        if source.regraded
        else _("This tier was given earlier. Today the rules give %(tier)s: %(reason)s")
    )
    return text % {"tier": today.tier, "reason": today.reason}


def origin_of(url: str, publisher: str = "", outlet_site: str = "") -> Origin:
    """`outlet_site`: that of the outlet under which our archive keeps the article."""
    host = host_of(url)
    row = _longest_match(host)
    if row and _is_open(url, row):
        reason = _("A blog, board or personal page doesn't get the tier of %s.") % row.suffix
        return Origin(None, host, reason)
    if not url or (row and row.is_portal):
        return _supplier(url, publisher, outlet_site, portal=row)
    if row:
        return Origin(row, host, _("The tier table lists %s.") % _named(row))
    # An outlet may have several sites, and the table lists one.
    if (row := _press_at(_site(url))) and not _is_open(url, row):
        return _as_outlet(row, row.suffix)
    return Origin(None, host, _("%s isn't in the tier table.") % (host or url))


def _supplier(url: str, publisher: str, outlet_site: str, portal: Domain | None) -> Origin:
    """A portal's article, or one without a link, is its outlet's."""
    is_portals = publisher == (portal and portal.name) or _PORTAL_NAME.fullmatch(publisher)
    name = "" if is_portals else publisher
    site = outlet_site or _site(name, url)
    # Only the press is found by name: a name alone mustn't make an official record.
    if named := Domain.objects.filter(name=name, kind="news", is_portal=False).first():
        return _as_outlet(named, named.suffix)
    if row := _press_at(site):
        return _as_outlet(row, site)
    if name or site:
        reason = _("Its publisher, %s, isn't among the outlets in the tier table.") % (name or site)
    else:
        reason = _("Neither its link nor its publisher says which outlet it came from.")
    return Origin(portal, site, reason)


def _as_outlet(row: Domain, site: str) -> Origin:
    return Origin(row, site, _("It is ranked as the outlet that it came from: %s.") % _named(row))


def _named(row: Domain) -> str:
    return f"{row.name}({row.suffix})"


def _longest_match(host: str) -> Domain | None:
    parts = host.split(".")
    rows = Domain.objects.filter(suffix__in=[".".join(parts[at:]) for at in range(len(parts))])
    return max(rows, key=lambda row: len(row.suffix), default=None)


def _is_open(url: str, row: Domain) -> bool:
    below = host_of(url).removesuffix(row.suffix).split(".")
    return bool(OPEN_HOSTS.intersection(below)) or urlsplit(url).path.startswith("/~")


def _press_at(site: str) -> Domain | None:
    row = _longest_match(host_of(site)) if site else None
    is_press = row and row.kind == "news" and not row.is_portal and not _is_open(site, row)
    return row if is_press else None


def _site(given: str, *links: str) -> str:
    """The main site of the outlet with this name or address."""
    entry = listed.identify(given, *links)
    outlet = known_outlet(entry.name if entry else given)
    return (outlet.domain if outlet else "") or (entry.domain if entry else "")
