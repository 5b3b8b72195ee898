"""Links follow their rule when an amended code gives it another number."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.dispatch import receiver

from criteria.models import Criterion, ProvisionLink, Question
from ethics.lineage import Lineage
from ethics.models import Provision
from ethics.signals import links_wanted, provisions_moved


@receiver(links_wanted)
def name_links(**kwargs: Any) -> dict[str, list[str]]:
    names = defaultdict(list)
    for link in ProvisionLink.objects.select_related("criterion", "question", "provision"):
        names[link.provision.key].append((link.question or link.criterion).key)
    return names


@receiver(provisions_moved)
def move_links(
    *,
    moves: dict[str, Provision | None],
    returns: list[tuple[Provision, UUID, Provision]],
    **kwargs: Any,
) -> None:
    links = list(ProvisionLink.objects.filter(provision__key__in=moves).select_related("provision"))
    # All go before any comes back, since two rules may have swapped numbers.
    for link in links:
        link.delete()
    for link in links:
        if provision := moves[link.provision.key]:
            _link_again(link, provision)
    for version, batch, provision in returns:
        ended = ProvisionLink.history.filter(
            Q(question=None) | Q(question__in=Question.objects.all()),
            criterion__in=Criterion.objects.all(),
            provision=version.pk,
            history_batch=batch,
            history_type="-",
        )
        for record in ended:
            _link_again(record.instance, provision)


def holder_of_catalogued_rule(listed: Provision, owner: dict[str, Any]) -> Provision | None:
    """Where a shipped link goes, which names its provision by the catalogue's number."""
    if not (listed.rule or listed.retired):
        return listed
    earlier = ProvisionLink.history.filter(**owner, provision=listed)
    if earlier.filter(history_type="-").exists():
        return None  # It was shipped before, and has been moved or ended.
    lineage = Lineage.of(listed.key)
    first = next(version for version in lineage.versions if version.key == listed.key)
    return lineage.successor(first) or (listed if earlier.exists() or not listed.rule else None)


def _link_again(link: ProvisionLink, provision: Provision) -> None:
    ProvisionLink.objects.get_or_create(
        criterion=link.criterion,
        question=link.question,
        provision=provision,
        defaults={"rank": link.rank, "genre": link.genre},
    )
