"""From a snapshot to a source: its tier, its owner and what it goes back to."""

import re
from collections.abc import Sequence
from typing import cast

from crcheck.korean.shingles import letters
from reports.articles.copies import MIN_SHINGLES, copy_similarity, story_shingles
from reports.claims.content import Content, Provider, Source, Tier
from reports.claims.models.domains import Domain, host_of
from reports.claims.models.snapshots import Snapshot
from reports.claims.planning import constraints
from reports.claims.weighing.ranking import rank

# An agency's name in a credit, and its own domain.
WIRES = {
    "연합뉴스": "yna.co.kr",
    "뉴시스": "newsis.com",
    "뉴스1": "news1.kr",
    "로이터": "reuters.com",
    "Reuters": "reuters.com",
    "AFP": "afp.com",
    "AP": "apnews.com",
}
_WIRE = rf"(?<![A-Za-z가-힣])({'|'.join(WIRES)})(?![A-Za-z0-9])"
_WIRE_NAME = re.compile(_WIRE)
# A photograph's credit, "사진=연합뉴스", says nothing about the text.
_WIRE_CREDITS = (
    re.compile(rf"[(\[](?![^=)\]]*(?:사진|그래픽|영상|자료))[가-힣· ]{{2,20}}= ?{_WIRE}[)\]]"),
    re.compile(rf"\A[^\n(]{{0,40}}\({_WIRE}\) ?[-–—]"),
    re.compile(rf"{_WIRE} ?(?:통신)?(?:에 따르면| 보도에 따르면|[이가은는] 보도했| ?제휴)"),
    re.compile(rf"(?:저작권자|ⓒ|©) ?(?:\(c\)|ⓒ|©)? ?{_WIRE}"),
)
_REPOSTED = re.compile(r"[(\[](?:펌|펌글|퍼옴|스크랩|전재)[)\]]|퍼온 ?글|퍼왔습니다")


def source_from(snapshot: Snapshot, *, id: str, among: Sequence[Source] = ()) -> Source:
    """Rank a snapshot by today's domain table. `among`: the check's sources, which it may copy."""
    ranking = rank(snapshot)
    reposted = bool(_REPOSTED.search(f"{snapshot.title}\n{snapshot.text[:200]}"))
    source = Source(
        id=id,
        snapshot=snapshot.pk,
        url=snapshot.url,
        title=snapshot.title,
        publisher=snapshot.publisher,
        byline=snapshot.byline,
        published=snapshot.published,
        retrieved=snapshot.created_at,
        provider=cast(Provider, snapshot.provider),
        tier=ranking.tier,
        kind=ranking.kind,
        owner=ranking.owner,
        origins=tuple(wire for wire in _wires(snapshot) if wire != ranking.owner),
        reposted=reposted,
    )
    return _linked(source, among, _texts(among) | {snapshot.pk: snapshot.text})


def link_new_copies(content: Content, *, known: Sequence[Source]) -> Content:
    """Tie each source that isn't `known` to the earlier ones whose text it repeats.

    Known ones stay as they are, since an editor may have untied them.
    """
    seen = {source.snapshot for source in known}
    if all(source.snapshot in seen for source in content.sources):
        return content
    texts, sources = _texts(content.sources), list(content.sources)
    for place, source in enumerate(sources):
        if source.snapshot not in seen:
            sources[place] = _linked(source, sources[:place], texts)
    return content.model_copy(update={"sources": tuple(sources)})


def held_to_constraints(content: Content) -> Content:
    """Mark each source that breaks a constraint of the pack, and no other."""
    texts = tuple(constraints.enforced(content.pack.constraints))
    snapshots = snapshots_of(content.sources) if texts else {}

    def marked(source: Source) -> Source:
        snapshot = snapshots.get(source.snapshot)
        broken = broken_constraint(snapshot, texts, source.tier) if snapshot else ""
        return source.model_copy(update={"barred_by": broken})

    sources = tuple(map(marked, content.sources))
    return content.model_copy(update={"sources": sources, "held_to": texts})


def broken_constraint(snapshot: Snapshot, texts: Sequence[str], tier: Tier | None = None) -> str:
    """`tier`: the one that it has in the check, if it is there already."""
    if not texts:
        return ""
    ranking = rank(snapshot)
    hosts = (host_of(snapshot.url), ranking.site)
    candidate = constraints.Candidate(hosts, tier or ranking.tier, snapshot.published)
    return constraints.broken_by(candidate, texts)


def snapshots_of(sources: Sequence[Source]) -> dict[int, Snapshot]:
    """With all that ranking them reads."""
    snapshots = Snapshot.objects.select_related("article__article__outlet").defer("article__body")
    return snapshots.in_bulk([source.snapshot for source in sources])


def _wires(snapshot: Snapshot) -> list[str]:
    """The owners of the agencies that the text is credited to."""
    names = _WIRE_NAME.findall(snapshot.byline)
    names += [name for credit in _WIRE_CREDITS for name in credit.findall(snapshot.text)]
    suffixes = [WIRES[name] for name in names]
    owners = dict(Domain.objects.filter(suffix__in=suffixes).values_list("suffix", "owner"))
    return list(dict.fromkeys(owners.get(suffix) or suffix for suffix in suffixes))


def _texts(sources: Sequence[Source]) -> dict[int, str]:
    wanted = Snapshot.objects.filter(pk__in=[source.snapshot for source in sources])
    return dict(wanted.values_list("pk", "text"))


def _linked(source: Source, earlier: Sequence[Source], texts: dict[int, str]) -> Source:
    origins, text = list(source.origins), texts.get(source.snapshot, "")
    for other in earlier:
        if _is_copy(text, texts.get(other.snapshot, "")):
            origins += [other.id, *other.origins]
    return source.model_copy(update={"origins": tuple(dict.fromkeys(origins))})


def _is_copy(text: str, other: str) -> bool:
    ours, theirs = story_shingles(text), story_shingles(other)
    if min(len(ours), len(theirs)) < MIN_SHINGLES:  # too short to tell by likeness
        return letters(text) == letters(other) or (bool(ours) and ours == theirs)
    return copy_similarity(ours, theirs) > 0
