"""The public pages of every kind. Their templates get masked values, and never a model."""

from collections.abc import Callable
from itertools import chain
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.module_loading import import_string

from crcheck.pagecache.keeping import keep
from reports.publishing import selectors
from reports.publishing.kinds import AnyKind, Download, kind_named
from reports.publishing.page import Page
from reports.review.models import Action, Document, Status


def page_list(request: HttpRequest, kind: AnyKind) -> HttpResponse:
    filterset = kind.filters(
        request.GET, kind.model.objects.none(), request=request, for_readers=True
    )
    valid = filterset.is_valid()
    context = {"kind": kind, "form": filterset.form, "given": filterset.given}
    if valid:
        found: Any = selectors.Pages(filterset.public_ids())
        context["page"] = Paginator(found, kind.page_length).get_page(request.GET.get("page"))
    context |= kind.list_context(request)
    return render(request, kind.templates("list"), context, status=200 if valid else 400)


def page(request: HttpRequest, kind: AnyKind, pk: int) -> HttpResponse:
    if not (found := selectors.find_with_related(kind, pk)):
        return successor(request, kind, pk) or _absence_notice(request, kind, pk)
    own, related = found
    # Kept under all that it shows, so that another document's approval doesn't discard it.
    shown = " ".join(each.model_dump_json() for each in chain([own], *related.values()))
    key = f"document {request.build_absolute_uri()} {shown}"
    return keep(key, lambda: render_page(request, own, related))


def download(
    request: HttpRequest, kind: AnyKind, file: Download, pk: int, **values: Any
) -> HttpResponseBase:
    if found := selectors.find(kind, pk):
        return file.view(request, found[0], **values)
    if moved := successor(request, kind, pk):
        return moved
    if file.tells_absence:
        return _absence_notice(request, kind, pk)
    raise Http404


def render_page(
    request: HttpRequest, page: Page, related: selectors.Related, **more: Any
) -> HttpResponse:
    kind = kind_named(page.kind)
    images = (each.sharing_image for each in (page, *related.get("deck", ())))
    context = {
        "kind": kind,
        "page": page,
        "related": related,
        "image": next(filter(None, images), None),
    }
    context |= {**kind.page_context(request, page, related), **more}
    return render(request, kind.templates("page"), context)


def successor(request: Any, kind: AnyKind, pk: int | str) -> HttpResponse | None:
    """A superseded document's address leads to the same place in the one that stands."""
    superseded = _document(kind, pk).filter(superseded_by__isnull=False)
    if not (standing := superseded.values_list("superseded_by", flat=True).first()):
        return None
    route = request.resolver_match
    path = reverse(route.view_name, kwargs={**route.captured_kwargs, "pk": standing})
    query = request.GET.urlencode()
    return redirect(f"{path}?{query}" if query else path, permanent=True)


def as_json(request: HttpRequest, page: Page) -> HttpResponse:
    """What the API gives an anonymous caller, also when an editor is signed in."""
    serializer: Callable[[Page], Any] = import_string(kind_named(page.kind).api).serializer_class
    return JsonResponse(
        serializer(page).data,
        json_dumps_params={"ensure_ascii": False, "indent": 2},
        headers=attachment(page, "json"),
    )


def attachment(page: Page, extension: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{page.kind}-{page.id}.{extension}"'}


def _document(kind: AnyKind, pk: int | str) -> QuerySet[Document]:
    """Not by the kind's own model, whose key fails on a number too large for the database."""
    return Document.objects.filter(pk=pk, kind=kind.model._meta.label_lower)


def _absence_notice(request: HttpRequest, kind: AnyKind, pk: int) -> HttpResponse:
    """The page of a document that isn't public. The templates get dates, and none of its text."""
    document = _document(kind, pk).first()
    if document is None or document.published_at is None or document.is_scheduled:
        raise Http404
    if document.status == Status.WITHDRAWN:
        date = document.events.filter(action=Action.WITHDRAW).latest("pk").created_at
        context = {"since": date, "published_at": document.published_at}
        return render(request, "publishing/withdrawn.html", context, status=410)
    if document.hidden_at:
        return render(request, "publishing/hidden.html", {"since": document.hidden_at}, status=451)
    raise Http404
