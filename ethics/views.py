"""Public pages of the ethics codes."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from crcheck.history.diff import word_diff
from crcheck.pagecache.pages import always_fresh
from ethics import browse
from ethics.importing.ids import place_of
from ethics.lineage import Lineage
from ethics.models import Edition, Provision


@require_safe
@always_fresh
def code_list(request: HttpRequest) -> HttpResponse:
    if query := request.GET.get("q", "").strip():
        page = Paginator(browse.find_provisions(query=query), 30).get_page(request.GET.get("page"))
        return render(request, "ethics/codes.html", {"query": query, "page": page})
    return render(request, "ethics/codes.html", {"codes": browse.codes()})


@require_safe
@always_fresh
def code_page(request: HttpRequest, key: str) -> HttpResponse:
    code = get_object_or_404(browse.codes(), key=key)
    provisions = list(browse.find_provisions(code=key))
    editions = dict.fromkeys(p.edition for p in provisions if p.edition and p.wording)
    context = {"code": code, "provisions": provisions, "editions": editions}
    return render(request, "ethics/code.html", context)


@require_safe
@always_fresh
def provision_page(request: HttpRequest, key: str) -> HttpResponse:
    provision = get_object_or_404(browse.all_provisions(), key=key)
    lineage, mark = Lineage.of(key), request.GET.get("cited", "")
    cited = lineage.cited(key, mark) if mark else None
    if cited and (provision.retired or cited.mark != provision.mark):
        return render(request, "ethics/cited.html", _as_cited(cited, lineage.successor(cited)))
    context = {
        "provision": provision,
        "is_unknown": bool(mark) and not cited,
        "moved_to": lineage.successor(provision) if provision.retired else None,
        "earlier": lineage.earlier_rules(key),
    }
    return render(request, "ethics/provision.html", context)


def _as_cited(cited: Provision, now: Provision | None) -> dict[str, Any]:
    """A wording that is no longer the provision's, and what has become of its rule."""
    is_reworded = bool(now and cited.wording and now.wording and now.wording != cited.wording)
    return {
        "cited": cited,
        "edition": Edition.objects.filter(pk=cited.edition_id or 0).first(),
        "now": now,
        "is_renumbered": now and place_of(now) != place_of(cited),
        "diff": word_diff(cited.wording, now.wording) if now and is_reworded else "",
    }
