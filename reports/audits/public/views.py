"""The public lists. Everything here starts from published_reports()."""

from itertools import groupby
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from crcheck.korean.alphabet import initial
from crcheck.pagecache.pages import always_fresh
from criteria.models import Criterion
from reports.audits.public.filters import ReportFilter
from reports.audits.public.statistics import Tallies, alphabetical_outlets, listed_outlets
from reports.audits.public.teasers import Teaser
from reports.audits.selectors import citing_old_text, published_reports
from reports.review.search import Results, Search, tag

PAGE_LENGTH = 20
LATEST = 5


def latest(*tags: str) -> list[Teaser]:
    return list(map(Teaser, Results(published_reports(), Search(tags=tags))[:LATEST]))


@require_safe
@always_fresh
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "browse/home.html", {"teasers": latest()})


@require_safe
@always_fresh
def report_list(request: HttpRequest) -> HttpResponse:
    filterset = ReportFilter(request.GET, published_reports())
    valid = filterset.is_valid()
    form = filterset.form
    given = {name: value for name, value in form.cleaned_data.items() if value}
    context: dict[str, Any] = {
        "form": form,
        "given": given,
        "narrowed": [(form[name].label, value) for name, value in given.items() if name != "q"],
        "outlets": alphabetical_outlets(),
        "criteria": Criterion.objects.values_list("key", "name"),
    }
    if valid:
        outdated = context["outdated"] = bool(request.GET.get("outdated"))
        found: Any = citing_old_text(filterset.qs, public=True) if outdated else filterset.results()
        page = Paginator(found, PAGE_LENGTH).get_page(request.GET.get("page"))
        context |= {"page": page, "teasers": list(map(Teaser, page))}
    return render(request, "audits/list.html", context, status=200 if valid else 400)


@require_safe
@always_fresh
def outlet_list(request: HttpRequest) -> HttpResponse:
    groups = groupby(alphabetical_outlets(), lambda outlet: initial(outlet.name))
    context = {"groups": [(letter, list(outlets)) for letter, outlets in groups]}
    return render(request, "browse/outlets.html", context)


@require_safe
@always_fresh
def outlet_page(request: HttpRequest, pk: int) -> HttpResponse:
    outlet = get_object_or_404(listed_outlets(), pk=pk)
    tallies = Tallies(outlet=pk)
    criteria = tallies.by_criterion()
    context = {
        "outlet": outlet,
        "overall": tallies.overall,
        "months": tallies.by_month(),
        "found": [(criterion, share) for criterion, share in criteria if share.found],
        "not_found": [(criterion, share) for criterion, share in criteria if not share.found],
        "teasers": latest(tag("outlet", pk)),
    }
    return render(request, "browse/outlet.html", context)
