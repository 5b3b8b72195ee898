"""Whether quotations and citations still equal their sources, and stored pages their documents.

Not a kind's `verify`, which also applies today's library, masks and rules to yesterday's approval.
"""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from pydantic import ValidationError

from crcheck.errors import BadInput
from reports.operations.doctor.findings import Finding
from reports.publishing.building import masked_page
from reports.publishing.kinds import KINDS, kind_of
from reports.review.models import UNDECIDED, Document, Revision, Status

CHUNK = 200


def mismatches() -> Iterator[Finding]:
    """An error where it is published. In a draft it is a warning: approval would be refused."""
    for kind in KINDS.values():
        still_open = kind.model.objects.filter(status__in=[*UNDECIDED, Status.PUBLISHED])
        for document in still_open.select_related("live", "latest").order_by("pk").iterator(CHUNK):
            if document.live and (fault := _fault(document, document.live)):
                yield Finding.about(document, "quotation", f"{document.live.label}: {fault}")
            elif document.live and not document.hidden_at and _is_stale(document, document.live):
                message = _("Its public page is missing or out of date. Run `crcheck reindex`.")
                yield Finding.about(document, "page", message)
            unapproved = document.latest and document.is_waiting
            if unapproved and (fault := _fault(document, document.newest)):
                message = f"{document.newest.label}: {fault}"
                yield Finding.about(document, "quotation", message, "warning")


def _fault(document: Document, revision: Revision) -> str:
    try:
        kind_of(document).verify_quotations(document, document.read(revision))
    except BadInput as error:
        return str(error)
    except ValidationError:
        return _("The stored content can't be read.")
    return ""


def _is_stale(document: Document, live: Revision) -> bool:
    stored = document.publication.page if hasattr(document, "publication") else ""
    return bool(stored != masked_page(document, live).model_dump_json())
