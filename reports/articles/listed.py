"""The outlets that we ship in starter/outlets.yaml. Nothing here touches the database."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import yaml

from reports.articles.addresses import is_address, naver_code, own_site


@dataclass(frozen=True)
class Entry:
    name: str
    type: str
    sites: tuple[str, ...]
    naver: str
    also: tuple[str, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.also

    @property
    def domain(self) -> str:
        return self.sites[0] if self.sites else ""


def folded(name: str) -> str:
    """Spacing and case don't tell two names apart."""
    return "".join(name.split()).lower()


@cache
def entries() -> tuple[Entry, ...]:
    text = (Path(__file__).parent / "starter" / "outlets.yaml").read_text(encoding="utf-8")
    return tuple(
        Entry(
            name, kind, tuple(row.get("sites", ())), row.get("naver", ""), (*row.get("also", ()),)
        )
        for kind, rows in yaml.safe_load(text).items()
        for name, row in rows.items()
    )


def named(name: str) -> Entry | None:
    return _index().get(("name", folded(name)))


def at_site(site: str) -> Entry | None:
    return _index().get(("site", site))


def name_and_site(given: str, *links: str) -> tuple[str, str]:
    """What an article tells of its outlet. Either may be empty."""
    name, addresses = ("", (given, *links)) if is_address(given) else (given, links)
    return name, next(filter(None, map(own_site, addresses)), "")


@lru_cache(maxsize=64)  # one audit asks about its article again and again
def identify(given: str, *links: str) -> Entry | None:
    """The entry for an article that calls its outlet `given` and has these links, best first."""
    name, site = name_and_site(given, *links)
    by_site = at_site(site)
    if by_name := named(name):
        # A sister paper's pages and feeds often bear the parent's name.
        is_sister = any(site.endswith(f".{parent}") for parent in by_name.sites)
        return by_site if by_site and is_sister else by_name
    # The portal's number comes first: it tells a weekly from the daily whose site it shares.
    # A name that we don't know isn't overruled by it, as a number outlives a change of hands.
    code = next(filter(None, map(naver_code, (given, *links))), "")
    by_code = _index().get(("naver", code)) if site or not name else None
    return by_code or by_site


@cache
def _index() -> dict[tuple[str, str], Entry]:
    index: dict[tuple[str, str], Entry] = {}
    for entry in entries():
        index |= {("name", folded(name)): entry for name in entry.names}
        index |= {("site", site): entry for site in entry.sites}
        if entry.naver:
            index["naver", entry.naver] = entry
    return index
