"""One claim's evidence, gathered into the voices that count once each. Pure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from reports.claims.content import Content, Excerpt, Outweigher, Side, Source, Tier
from reports.claims.planning.formats import Claim

SIDES: tuple[Side, Side] = ("supports", "refutes")
TIERS: tuple[Tier, ...] = ("S", "A", "B", "C")
TOP_TIERS = ("S", "A")
# The thing itself, as opposed to somebody's account of it.
PRIMARY_KINDS = ("study", "standard", "statute", "ruling", "record", "statistics")


@dataclass(frozen=True)
class Piece:
    source: Source
    excerpt: Excerpt

    @property
    def is_top_tier(self) -> bool:
        return self.source.tier in TOP_TIERS


@dataclass(frozen=True)
class Group:
    """Sources that share an owner or an origin, and take a side. Together they count once."""

    pieces: tuple[Piece, ...]  # the weightiest first
    stance: Side | None  # None: its weightiest sources contradict each other
    announced: bool  # an announcement is among its kin, even one that isn't counted
    outweighed_by: Outweigher = ""  # then it is noted, but has no vote

    @property
    def sources(self) -> tuple[Source, ...]:
        return tuple(piece.source for piece in self.pieces)

    @property
    def tier(self) -> Tier:
        return self.pieces[0].source.tier

    @property
    def speaking(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.excerpt.stance == self.stance]

    @property
    def is_backing(self) -> bool:
        """Whether an S or A source other than a preprint speaks for it."""
        return any(p.is_top_tier and p.source.kind != "preprint" for p in self.speaking)

    @property
    def is_announcement(self) -> bool:
        """Whether all that it says goes back to an official announcement."""
        return self.announced and not any(p.source.kind in PRIMARY_KINDS for p in self.speaking)


def claim_of(content: Content, claim_id: str) -> Claim:
    for claim in content.pack.claims:
        if claim.id == claim_id:
            return claim
    raise BadInput(_("This check has no claim “%(id)s”.") % {"id": claim_id})


def source_of(content: Content, source_id: str) -> Source:
    for source in content.sources:
        if source.id == source_id:
            return source
    raise BadInput(_("This check has no source “%(id)s”.") % {"id": source_id})


def pieces_of(content: Content, claim_id: str) -> list[Piece]:
    """Everything excerpted for a claim, the weightiest first."""
    excerpts = {e.source: e for e in content.excerpts if e.claim == claim_id}
    pieces = [Piece(s, excerpts[s.id]) for s in content.sources if s.id in excerpts]
    return sorted(pieces, key=_rank)


def exclusion(source: Source) -> str:
    """Why a source doesn't count, as a key of `labels.EXCLUSIONS`; empty if it does."""
    if source.set_aside:
        return "set_aside"
    if source.barred_by:
        return "constraint"
    if source.published is None:
        return "undated"
    if not (source.publisher or source.byline):
        return "unattributed"
    return "reposted" if source.reposted else ""


def as_of(content: Content) -> date | None:
    """The day of the last search or retrieval."""
    times = [s.at for s in content.searches if not s.error] + [s.retrieved for s in content.sources]
    return timezone.localdate(max(times)) if times else None


def groups_of(pieces: Sequence[Piece], among: Sequence[Source] = ()) -> tuple[Group, ...]:
    """`among`: the check's sources. One that was copied links its copies, excerpted or not."""
    groups = []
    counted = [p for p in pieces if p.excerpt.stance in SIDES and not exclusion(p.source)]
    # Those that don't count still show which of the others belong together.
    for family in _families(_with_origins([piece.source for piece in pieces], among)):
        if sided := sorted((piece for piece in counted if piece.source in family), key=_rank):
            stances = {p.excerpt.stance for p in sided if _rank(p) == _rank(sided[0])}
            stance = next((side for side in SIDES if stances == {side}), None)
            announced = any(source.kind == "announcement" for source in family)
            groups.append(Group(tuple(sided), stance, announced))
    groups.sort(key=lambda group: _rank(group.pieces[0]))
    return tuple(_outweigh(group, groups) for group in groups)


def neutral_copies(pieces: Sequence[Piece], among: Sequence[Source]) -> dict[str, str]:
    """Of the sources that take no side, each reprint's id with that of its weightiest kin."""
    neutral = [
        p.source for p in pieces if p.excerpt.stance == "neutral" and not exclusion(p.source)
    ]
    copies: dict[str, str] = {}
    for family in _families(_with_origins([piece.source for piece in pieces], among)):
        if kin := [source.id for source in neutral if source in family]:
            copies |= dict.fromkeys(kin[1:], kin[0])
    return copies


def conflict_in(groups: Iterable[Group]) -> tuple[Source, ...]:
    """The S and A sources, if they contradict each other and no ruling settles it."""
    top = [piece for group in groups for piece in group.pieces if piece.is_top_tier]
    ruled = {piece.excerpt.stance for piece in top if piece.source.kind == "ruling"}
    top = [p for p in top if p.source.kind != "announcement" or not ruled - {p.excerpt.stance}]
    return tuple(p.source for p in top) if len({p.excerpt.stance for p in top}) > 1 else ()


def _rank(piece: Piece) -> tuple[int, bool]:
    return TIERS.index(piece.source.tier), piece.source.kind == "announcement"


def _with_origins(sources: list[Source], among: Sequence[Source]) -> list[Source]:
    named = {origin.casefold() for source in sources for origin in source.origins}
    more = [source for source in among if source.id.casefold() in named and source not in sources]
    return _with_origins(sources + more, among) if more else sources


def _families(sources: Sequence[Source]) -> list[list[Source]]:
    """Connected through any chain of owners and origins. An origin may be an id or an owner."""
    families: list[tuple[set[str], list[Source]]] = []
    for source in sources:
        keys = {key.casefold() for key in (source.id, source.owner, *source.origins) if key}
        related = [family for family in families if family[0] & keys]
        families = [family for family in families if not family[0] & keys]
        members = [member for _keys, members in related for member in members]
        keys = keys.union(*(theirs for theirs, _members in related))
        families.append((keys, [*members, source]))
    return [members for _keys, members in families]


def _outweigh(group: Group, groups: Sequence[Group]) -> Group:
    opposed = [
        piece.source
        for other in groups
        if group.stance and other.stance not in (None, group.stance)
        for piece in other.speaking
        if piece.is_top_tier
    ]
    if group.is_announcement and any(source.kind == "ruling" for source in opposed):
        return replace(group, outweighed_by="ruling")
    if group.tier not in TOP_TIERS and any(s.tier == "S" and s.kind != "preprint" for s in opposed):
        return replace(group, outweighed_by="S")
    return group
