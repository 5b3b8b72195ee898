"""From a document to its page. This is the only way by which a document's words get to readers."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import Any

from django.db.models import Prefetch, prefetch_related_objects

from reports.publishing.fields import for_readers
from reports.publishing.kinds import kind_of
from reports.publishing.masking import Masks
from reports.publishing.masks import masks_for
from reports.publishing.page import Notice, Page, Step
from reports.review.models import Action, Document, Event, Revision
from reports.review.models.requests import OPEN, STATUTORY, ReaderRequest

_SHOWN = (Action.APPROVE, Action.CORRECT, Action.HIDE, Action.UNHIDE)


def masked_page(document: Document, revision: Revision, masks: Masks | None = None) -> Any:
    """A `Page` of the document's kind."""
    masks = masks or masks_for(document, document.read(revision))
    return for_readers(_page(document, revision, masks), masks)


def preview(document: Document) -> tuple[Any, Masks]:
    """The newest revision as readers would get it, and its masks."""
    masks = masks_for(document, document.read(document.newest), once_approved=document.is_waiting)
    return masked_page(document, document.newest, masks), masks


def desk_page(document: Document) -> Any:
    """The newest revision's page as it is, private fields included."""
    return _page(document, document.newest, None)


def prefetch(documents: Sequence[Document]) -> None:
    """So that a list's pages take a constant number of queries."""
    if not documents:
        return
    claims = ReaderRequest.objects.filter(kind__in=STATUTORY, state__in=OPEN).order_by("pk")
    prefetch_related_objects(documents, "events")
    prefetch_related_objects([e for d in documents for e in _approvals(d)], "revision")
    published = [document for document in documents if document.published_at]
    prefetch_related_objects(published, "superseded__events")
    lineage = [page for document in published for page in _lineage(document)]
    pending = Prefetch("reader_requests", claims, to_attr="pending_claims")
    prefetch_related_objects(lineage, pending, "reader_statements")
    kind_of(documents[0]).prefetch(documents)


def publications(document: Document) -> list[tuple[Event, Any]]:
    """Each approval with the content that it published, oldest first."""
    return [(event, document.read(event.revision)) for event in _approvals(document)]


def _approvals(document: Document) -> list[Event]:
    return [e for e in document.events.all() if e.action in {Action.APPROVE, Action.CORRECT}]


def _page(document: Document, revision: Revision, masks: Masks | None) -> Page:
    prefetch([document])
    kind, content = kind_of(document), document.read(revision)
    source, page = kind.source(document), kind.present(document, revision, content, masks)
    updates = _updates(document)
    shared = {
        "id": document.pk,
        "kind": kind.name,
        "status": document.status,
        "hidden": document.hidden_at is not None,
        "revision": revision.number,
        "published_revision": document.live and document.live.number,
        "published_at": document.published_at,
        "last_approval": document.approval and _step(document.approval, updates),
        "history": tuple(_history(document, updates)) if document.published_at else (),
        "reader_notices": _notices(document) if document.is_public else (),
        "subjects": page.subjects or tuple(sorted(kind.subjects(document, content))),
        "source": source and source.pk,
    }
    return type(page).model_validate(dict(page) | shared)


def _lineage(document: Document) -> list[Document]:
    """The documents that it replaced, and itself. What was said of them stays on its page."""
    return [*document.superseded.all(), document]


def _step(event: Event, updates: Container[int]) -> Step:
    return Step(
        date=event.created_at,
        action=event.action,
        editor=event.actor_name,
        note=event.reason if event.action == Action.CORRECT else "",
        is_update=event.pk in updates,
    )


def _updates(document: Document) -> set[int]:
    """The approvals that corrected nothing."""
    if len(_approvals(document)) < 2:
        return set()
    pairs = pairwise(publications(document))
    return {event.pk for (_, old), (event, new) in pairs if document.rules.is_update(old, new)}


def _history(document: Document, updates: Container[int]) -> Iterator[Step]:
    """What happened to the page while it was public, oldest first."""
    steps = []
    for page in _lineage(document):
        since = page.published_at  # later than the approval, if that was ahead of a slot
        assert since is not None
        for event in page.events.all():
            if event.action == Action.APPROVE or (
                event.action in _SHOWN and event.created_at >= since
            ):
                date = max(event.created_at, since)
                steps.append(_step(event, updates).model_copy(update={"date": date}))
    for number, step in enumerate(sorted(steps, key=lambda step: step.date)):
        is_anew = number and step.action == Action.APPROVE
        yield step.model_copy(update={"action": Action.SUPERSEDE}) if is_anew else step


def _notices(document: Document) -> tuple[Notice, ...]:
    flags: dict[str, Notice] = {}
    statements = []
    for page in _lineage(document):
        for claim in page.pending_claims:  # type: ignore[attr-defined]
            flags.setdefault(
                claim.kind, Notice(kind=claim.kind, pending=True, date=claim.received_at)
            )
        statements += [
            Notice(
                kind=s.kind, pending=False, date=s.published_at, claimant=s.claimant, text=s.text
            )
            for s in page.reader_statements.all()
            if s.removed_at is None
        ]
    return (*flags.values(), *statements)
