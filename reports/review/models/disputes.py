"""Why a page is hidden. A row goes when its dispute ends; the document's log keeps the record."""

from django.db import models

from crcheck.plain_model import PlainModel
from reports.review.models.documents import Document, Event
from reports.review.models.requests import ReaderRequest, State


class Dispute(PlainModel):
    """A reader's request, the hiding of the page's source, or else a hiding by hand."""

    document = models.ForeignKey(Document, models.PROTECT, related_name="disputes")
    event = models.ForeignKey(Event, models.PROTECT, related_name="+")  # who, when and why
    request = models.OneToOneField(ReaderRequest, models.PROTECT, null=True, related_name="+")
    with_source = models.BooleanField(default=False)

    class Meta(PlainModel.Meta):
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.request or self.event.reason)

    @property
    def has_lapsed(self) -> bool:
        """Its request came to nothing. That shows no page, but it won't outlast the others."""
        return self.request is not None and self.request.state in {State.REFUSED, State.RETRACTED}
