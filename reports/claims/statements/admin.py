"""The desk's page of an article's statements, each type in a place of its own."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from crcheck.desk import EDIT, READ, DeskAdmin, require
from crcheck.engines import engine_named, site_engine
from crcheck.errors import BadInput, Refusal
from crcheck.jobs.models import Status
from reports.articles.models import ArticleVersion
from reports.claims.models import Check
from reports.claims.models.statements import Sorting, StatementType
from reports.claims.statements import services
from reports.claims.statements.selectors import Statement, current_sorting, statements_of

_MEANINGS = {
    StatementType.CLAIM: _("The writer's causes, forecasts and hearsay. They need evidence."),
    StatementType.ATTRIBUTED_STATEMENT: _("Someone said this. That doesn't make it true."),
    StatementType.FACT: _(
        "These can be compared with a record. Nobody has done so here. "
        "A cause that is stated as plain fact may be among them."
    ),
    StatementType.INTERPRETATION: _("The writer's appraisal or opinion, which no record settles."),
}


@dataclass(frozen=True)
class Row:
    statement: Statement
    checks: list[Check]
    ticked: bool
    typed: Mapping[str, object]  # what its retyping fields hold
    error: str


@dataclass(frozen=True)
class Group:
    type: StatementType
    meaning: StrOrPromise
    rows: list[Row]


@admin.register(Sorting)
class StatementsAdmin(DeskAdmin[Sorting]):
    def has_module_permission(self, request: HttpRequest) -> bool:
        return False  # reached from an article or a report, not from the menu

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.statements_view)
        return [path("<int:pk>/", view, name="claims_statements")]

    def statements_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        actor = require(request, EDIT if request.method == "POST" else READ)
        version = get_object_or_404(ArticleVersion, pk=pk)
        error, status = "", 200
        if request.method == "POST":
            try:
                return _act(request, version, actor)
            except Refusal as refusal:
                error, status = str(refusal), refusal.http_status
        job = services.pending_sorting(version=version, actor=actor)
        checks = list(version.checks.select_related("latest").order_by("pk"))
        rows, sorting = _rows(request.POST, version, checks, error), current_sorting(version)
        context = {
            **self.page_context(request),
            "title": _("Statements"),
            "article": version,
            "sorting": sorting,
            "by_claude": engine_named(sorting.engine).calls_claude,
            "job": job,
            "waiting": job and job.status != Status.FAILED,
            "uses_claude": site_engine().calls_claude,
            "groups": [
                Group(kind, meaning, [row for row in rows if row.statement.type == kind])
                for kind, meaning in _MEANINGS.items()
            ],
            "has_statements": bool(rows),
            "checks": checks,
            "error": error,
        }
        return render(request, "claims/statements.html", context, status=status)


def _act(request: HttpRequest, version: ArticleVersion, actor: User) -> HttpResponse:
    data = request.POST
    if "sort" in data:
        services.request_sorting(version=version, actor=actor)
        return redirect(request.path)
    if "number" not in data:
        chosen = [_integer(number) for number in data.getlist("chosen")]
        check = services.open_check_from(version=version, numbers=chosen, actor=actor)
        return redirect(check.get_desk_url())
    statement = services.retype(
        version=version,
        number=_integer(data.get("number", "")),
        type=data.get("type", ""),
        speaker=data.get("speaker", ""),
        reason=data.get("reason", ""),
        seen=_integer(data.get("seen", "")),
        actor=actor,
    )
    messages.success(request, _("The sentence's type is saved."))
    return redirect(f"{request.path}#s{statement.number}")


def _integer(text: str) -> int:
    try:
        return int(text)
    except ValueError as error:
        raise BadInput(_("The form was incomplete. Reload the page.")) from error


def _rows(data: QueryDict, version: ArticleVersion, checks: list[Check], error: str) -> list[Row]:
    """With what was ticked or typed in a refused form."""
    claims = [(check, [claim.text for claim in check.content.pack.claims]) for check in checks]
    rows = []
    for statement in statements_of(version):
        number, words = str(statement.number), " ".join(statement.text.split())
        refused = data.get("number") == number
        rows.append(
            Row(
                statement,
                checks=[check for check, texts in claims if any(t.endswith(words) for t in texts)],
                ticked=number in data.getlist("chosen"),
                typed=data if refused else {"type": statement.type, "speaker": statement.speaker},
                error=error if refused else "",
            )
        )
    return rows
