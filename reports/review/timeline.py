"""A document's log, for the desk."""

from dataclasses import dataclass

from crcheck.history.diff import word_diff
from reports.review.models import WRITING, Action, Comment, Document, Event


@dataclass(frozen=True)
class Entry:
    event: Event
    diff: str  # HTML; empty when the step wrote no text


def timeline(document: Document) -> list[Entry]:
    events = document.events.select_related("revision__parent", "assignee").reverse()
    return [Entry(event, _diff(document, event)) for event in events]


def conversation(document: Document) -> list[Comment | Event]:
    """Comments, and the notes that it was sent back with, oldest first."""
    notes = document.events.filter(action=Action.SEND_BACK).select_related("revision", "assignee")
    remarks: list[Comment | Event] = [
        *document.comments.select_related("revision").defer("revision__content"),
        *notes.defer("revision__content"),
    ]
    return sorted(remarks, key=lambda remark: remark.created_at)


def _diff(document: Document, event: Event) -> str:
    parent = event.revision.parent
    if parent is None or event.action not in WRITING:
        return ""
    return word_diff(document.as_text(parent.content), document.as_text(event.revision.content))
