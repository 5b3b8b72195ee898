"""The public pages: choosing a kind, its form, and the private status page."""

from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from crcheck import throttles
from crcheck.errors import BadInput
from crcheck.mail.services import can_send
from crcheck.pagecache.pages import always_fresh
from crcheck.private_links import private_link
from reports.review.models.requests import STATUTORY, Kind
from reports.review.requests import periods, selectors
from reports.review.requests.erasure import erase_own
from reports.review.requests.filing import file_request
from reports.review.requests.forms import RequestForm
from reports.review.requests.kinds import QUESTIONNAIRES
from reports.review.requests.pages import find_page

_shows_a_form = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
@always_fresh
def choose(request: HttpRequest) -> HttpResponse:
    about = _about(request)
    carried = {
        "about": about and request.GET["about"],
        "outlet": request.GET.get("outlet", "")[:200],
    }
    groups = {
        _("Anybody can write to us"): (Kind.SUGGESTION, Kind.ERROR),
        _("If one of our pages has harmed you"): (*STATUTORY, Kind.LEGAL),
        _("About an outlet or a source"): (Kind.APPEAL, Kind.REMOVAL),
    }
    context = {
        "about": about,
        "query": urlencode({name: value for name, value in carried.items() if value}),
        "groups": [(name, [QUESTIONNAIRES[k] for k in kinds]) for name, kinds in groups.items()],
        "deadlines": periods.deadlines(),
    }
    return render(request, "requests/choose.html", context)


@_shows_a_form
@cache_control(private=True, no_cache=True)
def fill_in(request: HttpRequest, kind: str) -> HttpResponse:
    if not (questionnaire := QUESTIONNAIRES.get(kind)):
        raise Http404
    about = _about(request)
    initial = {
        "page": about and request.build_absolute_uri(about),
        "outlet": request.GET.get("outlet", "")[:200],
    }
    form = RequestForm(
        questionnaire,
        request.POST if request.method == "POST" else None,
        host=request.get_host(),
        initial=initial,
    )
    status = 400 if form.errors else 200
    if form.is_valid():
        if throttles.allow(request, "form"):
            filed = file_request(
                kind=questionnaire.kind, answers=form.cleaned_data, sender=_browser(request)
            )
            return redirect(filed.details.get_status_url())
        form.add_error(None, _("Too many requests have come from here. Send this again later."))
        status = 429
    context: dict[str, Any] = {
        "form": form,
        "questionnaire": questionnaire,
        "answer_within": periods.within(periods.days_to_decide(kind)),
        "claim_window": periods.claim_window(kind) if kind in STATUTORY else "",
        "keep_days": settings.CRCHECK_REQUEST_KEEP_DAYS,
        "can_send": can_send(),
    }
    return render(request, "requests/form.html", context, status=status)


@_shows_a_form
@private_link
def status_page(request: HttpRequest) -> HttpResponse:
    """The receipt too. It shows nothing that the requester typed, in case the link goes astray."""
    item = selectors.find_by_key(request.GET.get("key", ""))
    if item is None:
        raise Http404
    address = item.details.get_status_url()
    if request.method == "POST":
        if (scope := request.POST.get("erase")) in {"contact", "everything"}:
            erase_own(item, contact_only=scope == "contact")
        return redirect(address)
    events = selectors.progress_of(item).reverse()
    context = {
        "item": item,
        "events": events,
        "mediation": periods.mediation_notice(item),
        "erasable": item.is_open or not item.erased_at or any(e.text for e in events),
        "link": request.build_absolute_uri(address),
        "mailed": can_send() and bool(item.details.email),
        "keep_days": settings.CRCHECK_REQUEST_KEEP_DAYS,
    }
    return render(request, "requests/status.html", context)


def _about(request: HttpRequest) -> str | None:
    """The path of the page that sent the reader here, if it is public."""
    try:
        page = find_page(request.GET.get("about", ""), host=request.get_host())
    except BadInput:
        return None
    if isinstance(page, str):
        return page
    return page.get_absolute_url() if page.is_public else None


def _browser(request: HttpRequest) -> str:
    """A secret that only this browser has, and that survives a reload or the back button."""
    get_token(request)
    return str(request.META["CSRF_COOKIE"])
