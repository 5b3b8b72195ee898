"""A check as lines of text, one for each thing that can change: for diffs and the desk's search."""

from collections.abc import Iterator

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from reports.claims import labels
from reports.claims.content import Content, Source
from reports.claims.planning.formats import Claim


def transcript(content: Content) -> str:
    with translation.override(settings.LANGUAGE_CODE):  # the change log keeps it for good
        return "\n".join(" · ".join(str(p) for p in line if p) for line in _lines(content))


def _lines(content: Content) -> Iterator[tuple[object, ...]]:
    topic = content.pack.topic
    yield topic.title, topic.period, labels.EFFORTS[content.effort], *content.pack.risk_flags
    yield from ((text,) for text in content.held_to)
    if plan := content.plan:
        yield (plan.objective.decision_target,)
        for item in (item for needed in plan.requirements for item in needed.data_items):
            yield item.description, item.target_entity, item.time_range, *item.acceptance_criteria
        yield from ((text,) for text in (*plan.stop_conditions, *plan.open_questions, *plan.risks))
    for claim in content.pack.claims:
        yield from _claim(content, claim)
    yield from ((labels.PURPOSES[s.purpose], s.query, s.error) for s in content.searches)
    yield from map(_source, content.sources)
    yield from ((notice,) for notice in content.notices)


def _claim(content: Content, claim: Claim) -> Iterator[tuple[object, ...]]:
    event = claim.id in content.events and _("Asks only whether it happened")
    yield claim.id, labels.CLAIM_TYPES[claim.type], event, claim.text
    yield from (
        (labels.verdict_label(r.verdict), r.note) for r in content.rulings if r.claim == claim.id
    )
    yield from ((s.text, *s.sources) for s in content.sentences if s.claim == claim.id)
    for excerpt in content.excerpts:
        if excerpt.claim == claim.id:
            stance = labels.STANCES.get(excerpt.stance or "", labels.UNREAD)
            direct = excerpt.direct and labels.SCORE_PARTS["directness"]
            yield excerpt.source, stance, direct, f"“{excerpt.text}”"


def _source(source: Source) -> tuple[object, ...]:
    return (
        *(source.id, source.tier, labels.KINDS[source.kind], source.publisher, source.title),
        *(source.url, source.owner, *source.origins),
        source.reposted and labels.EXCLUSIONS["reposted"],
        source.barred_by and f"{labels.EXCLUSIONS['constraint']}: {source.barred_by}",
        source.set_aside and f"{labels.EXCLUSIONS['set_aside']}: {source.set_aside}",
    )
