"""A pack's constraints: which sources a check may use. One that we can't enforce is refused."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date

from django.utils.translation import gettext as _

from reports.claims.models.domains import host_of
from reports.claims.weighing.evidence import TIERS
from reports.claims.weighing.ranking import OPEN_HOSTS

FORMS = (
    "no_sns · min_tier: B · only_domains: go.kr, kosis.kr · exclude_domains: example.com"
    " · since: 2025-01-01 · until: 2025-06-30"
)
_SOCIAL = (
    *("facebook.com", "instagram.com", "threads.net", "threads.com", "x.com", "twitter.com"),
    *("bsky.app", "youtube.com", "youtu.be", "tiktok.com", "t.me", "reddit.com", "linkedin.com"),
    *("band.us", "story.kakao.com", "tistory.com", "brunch.co.kr", "blogspot.com", "medium.com"),
    *("dcinside.com", "fmkorea.com", "theqoo.net", "clien.net", "pann.nate.com", "teamblind.com"),
)
_LOWEST_TIER = {"S": "S", "A": "A", "B": "B", "T1": "A", "T2": "B"}


@dataclass(frozen=True)
class Candidate:
    """What a constraint may ask of a source."""

    hosts: tuple[str, ...]  # its link's, and that of the outlet that it came from
    tier: str
    published: date | None

    def is_at(self, domains: Iterable[str]) -> bool:
        return any(f".{host}".endswith(f".{domain}") for domain in domains for host in self.hosts)

    @property
    def is_social(self) -> bool:
        below = (label for host in self.hosts for label in host.split(".")[:-2])
        return self.is_at(_SOCIAL) or not OPEN_HOSTS.isdisjoint(below)


@dataclass(frozen=True)
class Constraint:
    admits: Callable[[Candidate], bool]
    limit: str  # what readers are told
    bars_hosts: bool = False  # then a link alone can break it, and isn't even opened


def read_constraint(text: str) -> Constraint | None:
    """None for one that can't be enforced."""
    name, _colon, value = (part.strip() for part in text.partition(":"))
    name = name.lower().replace("-", "_").replace(" ", "_")
    if name in {"no_sns", "no_social_media"} and not value:
        limit = "소셜 미디어와 블로그, 게시판의 글은 자료로 쓰지 않았습니다."
        return Constraint(lambda source: not source.is_social, limit, bars_hosts=True)
    if name == "min_tier" and (tier := _LOWEST_TIER.get(value.upper())):
        allowed = [each for each in TIERS if TIERS.index(each) <= "SABC".index(tier)]
        return Constraint(
            lambda source: source.tier in allowed, f"{'·'.join(allowed)} 등급 자료만 썼습니다."
        )
    if name == "only_domains" and (domains := _domains(value)):
        limit = f"다음 사이트의 자료만 썼습니다: {', '.join(domains)}"
        return Constraint(lambda source: source.is_at(domains), limit)
    if name == "exclude_domains" and (domains := _domains(value)):
        limit = f"다음 사이트의 자료는 쓰지 않았습니다: {', '.join(domains)}"
        return Constraint(lambda source: not source.is_at(domains), limit, bars_hosts=True)
    if name in {"since", "until"} and (day := _day(value)):
        first, last = (day, date.max) if name == "since" else (date.min, day)
        end = "부터" if name == "since" else "까지"
        return Constraint(
            lambda source: source.published is not None and first <= source.published <= last,
            f"{day.year}년 {day.month}월 {day.day}일{end} 나온 자료만 썼습니다.",
        )
    return None


def enforced(texts: Iterable[str]) -> dict[str, Constraint]:
    return {text: constraint for text in texts if (constraint := read_constraint(text))}


def refusals(texts: Iterable[str]) -> list[str]:
    return [
        _("The constraint “%s” can't be enforced.") % text
        for text in texts
        if read_constraint(text) is None
    ]


def how_to_mend() -> str:
    return _("Remove it from the pack's constraints, or use one of these forms: %s") % FORMS


def broken_by(source: Candidate, texts: Iterable[str]) -> str:
    """The first constraint that the source breaks, or ""."""
    return next((text for text, each in enforced(texts).items() if not each.admits(source)), "")


def bars_link(url: str, texts: Iterable[str]) -> bool:
    link = Candidate((host_of(url),), "C", None)
    return any(each.bars_hosts and not each.admits(link) for each in enforced(texts).values())


def _domains(value: str) -> tuple[str, ...]:
    """Empty unless each is a whole site: a path or a bare word would bar other than was meant."""
    given = value.replace(",", " ").split()
    hosts = tuple(map(host_of, given))
    has_path = any("/" in each.split("://")[-1].rstrip("/") for each in given)
    return hosts if all("." in host for host in hosts) and not has_path else ()


def _day(value: str) -> date | None:
    try:
        return date.fromisoformat(value)
    except ValueError:
        return None
