from reports.review.models import requests, search
from reports.review.models.comments import Comment
from reports.review.models.disputes import Dispute
from reports.review.models.documents import (
    UNDECIDED,
    WRITING,
    Action,
    D,
    Document,
    DocumentQuerySet,
    Event,
    Revision,
    Status,
)

__all__ = [
    "UNDECIDED",
    "WRITING",
    "Action",
    "Comment",
    "D",
    "Dispute",
    "Document",
    "DocumentQuerySet",
    "Event",
    "Revision",
    "Status",
    "requests",
    "search",
]
