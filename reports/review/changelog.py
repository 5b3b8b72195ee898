"""Documents and readers' requests in the change log: one entry for each step."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from crcheck.history.changes import actor_name
from crcheck.history.log.sources import Difference, Source, register, source_of
from crcheck.history.timeline import sides, stored_differences
from reports.review.models import WRITING, Comment, Document, Event, Revision
from reports.review.models.requests import ReaderRequest, RequestEvent, Step
from reports.review.requests.log import REQUESTER
from reports.review.roles import DECIDE, READ


class DocumentSource(Source):
    """For a record that belongs to a document."""

    permission = READ
    about = "document"

    def subject(self, row: Any) -> tuple[str, str]:
        document: Document = getattr(row, self.about)
        return f"{document.kind}:{document.pk}", document.title


class Steps(DocumentSource):
    label = _("review step")
    field_labels = {"text": _("report text"), "assignee": _("assignee")}

    def differences(self, row: Event) -> list[Difference]:
        if row.assignee:
            return [("assignee", None, actor_name(row.assignee))]
        if row.action not in WRITING or row.revision.parent is None:
            return []
        as_text = row.document.specific().as_text
        old, new = as_text(row.revision.parent.content), as_text(row.revision.content)
        return [("text", old, new)] if old != new else []


class RequestSteps(Source):
    """Without what anybody typed, which has to stay erasable."""

    permission = DECIDE
    label = _("reader's request")
    about = "request"
    outsider = REQUESTER
    actions = {f"request_{step}": label for step, label in Step.choices}

    def action(self, row: RequestEvent) -> str:
        return f"request_{row.step}"

    def differences(self, row: RequestEvent) -> list[Difference]:
        last = row.request.history.latest()
        earlier = row.request.events.exclude(pk=row.pk).last()
        if earlier is None or last.history_date <= earlier.created_at:  # this step changed nothing
            return []
        return [d for d in stored_differences(*sides(last)) if d[0] in {"state", "ground"}]

    def field(self, name: str) -> Any:
        return source_of(ReaderRequest).field(name)


register(Event, Steps)
register(Document, told_by=Event)
register(Revision, told_by=Event)
register(Comment, DocumentSource, actions={"comment": _("Commented")})
register(RequestEvent, RequestSteps)
register(ReaderRequest, told_by=RequestEvent)
