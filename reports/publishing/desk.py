"""The admin that every kind of document starts from."""

from django.http import HttpRequest, HttpResponse

from reports.review.deciding import DecidingAdmin
from reports.review.models import D


class KindAdmin(DecidingAdmin[D]):
    def preview(self, request: HttpRequest, document: D) -> HttpResponse:
        return document.rules.preview(request, document)  # type: ignore
