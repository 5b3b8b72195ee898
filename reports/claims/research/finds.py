"""What a search or an editor brings in, and how it joins a check's content."""

from collections.abc import Iterable
from typing import Any

from reports.articles.addresses import canonical_address
from reports.claims.content import Content, Excerpt, Search, Sentence, Source
from reports.claims.weighing.sources import link_new_copies
from reports.review.content import Part


class Find(Part):
    """A source and its excerpts. They get their id on joining, since editors add sources too."""

    source: Source
    excerpts: tuple[Excerpt, ...]


class Haul(Part):
    search: Search
    wording: dict[str, str]  # of each claim, when the search was made
    finds: tuple[Find, ...] = ()
    notices: tuple[str, ...] = ()


def address_key(url: str) -> str:
    return canonical_address(url) or url


def source_at(content: Content, url: str) -> Source | None:
    same = (source for source in content.sources if address_key(source.url) == address_key(url))
    return next(same, None) if url else None


def wording_of(content: Content) -> dict[str, str]:
    return {claim.id: claim.text for claim in content.pack.claims}


def unchanged(content: Content, wording: dict[str, str]) -> set[str]:
    """The claims that nobody has reworded or removed while a job ran."""
    return {claim.id for claim in content.pack.claims if wording.get(claim.id) == claim.text}


def with_find(content: Content, find: Find) -> Content:
    numbers = [int(source.id[1:]) for source in content.sources if source.id[1:].isdecimal()]
    name = f"S{max(numbers, default=0) + 1}"
    longer = _extended(
        content,
        sources=[find.source.model_copy(update={"id": name})],
        excerpts=[excerpt.model_copy(update={"source": name}) for excerpt in find.excerpts],
    )
    return link_new_copies(longer, known=content.sources)


def with_haul(content: Content, haul: Haul) -> Content:
    """Only ever appends, so nothing that an editor decided can change."""
    claims = unchanged(content, haul.wording)
    before = len(content.sources)
    for find in haul.finds:
        excerpts = tuple(excerpt for excerpt in find.excerpts if excerpt.claim in claims)
        if excerpts and not source_at(content, find.source.url):
            content = with_find(content, Find(source=find.source, excerpts=excerpts))
    searched = tuple(claim for claim in haul.search.claims if claim in claims)
    added = len(content.sources) - before
    search = haul.search.model_copy(update={"claims": searched, "added": added})
    return with_notices(_extended(content, searches=[search]), haul.notices)


def with_sentences(content: Content, sentences: list[Sentence], *, written_for: Content) -> Content:
    """Sources are known again by their snapshots, as their ids may have moved up meanwhile."""
    names = {source.snapshot: source.id for source in content.sources}
    renamed = {s.id: names[s.snapshot] for s in written_for.sources if s.snapshot in names}
    claims = unchanged(content, wording_of(written_for))
    kept = [
        each.model_copy(update={"sources": tuple(renamed[name] for name in each.sources)})
        for each in sentences
        if each.claim in claims and renamed.keys() >= set(each.sources)
    ]
    return _extended(content, sentences=kept)


def with_notices(content: Content, notices: Iterable[str]) -> Content:
    return content.model_copy(
        update={"notices": tuple(dict.fromkeys([*content.notices, *notices]))}
    )


def _extended(content: Content, **parts: list[Any]) -> Content:
    longer = {name: (*getattr(content, name), *more) for name, more in parts.items()}
    return content.model_copy(update=longer)
