"""The desk's ranked list of event groups, and each group's page."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from crcheck.desk import EDIT, READ, DeskAdmin, OptionFilter, require, row_or_404
from crcheck.errors import Refusal
from crcheck.history.log.display import Line
from crcheck.history.log.sources import reference
from crcheck.history.models import ChangeEntry
from reports.review.models import UNDECIDED, Status
from reports.stories.diversity import ENOUGH
from reports.stories.grouping import selectors, store
from reports.stories.grouping.forms import GroupForm, MergeForm, MoveForm, RenameForm, TargetForm
from reports.stories.grouping.origins import domain_of
from reports.stories.models import Group

_FORMS: dict[str, type[GroupForm]] = {"move": MoveForm, "merge": MergeForm, "rename": RenameForm}
_LOG_LINES = 10


class NeedFilter(OptionFilter):
    title = _("status")
    parameter_name = "only"
    options = {
        "untold": (_("No story yet"), ~Q(stories__status__in=[*UNDECIDED, Status.PUBLISHED])),
        "diverse": (_("Diverse enough"), Q(diversity__gte=ENOUGH)),
        "narrow": (_("Low diversity"), Q(diversity__lt=ENOUGH)),
    }


@admin.register(Group)
class GroupAdmin(DeskAdmin[Group]):
    list_display = ["event", "outlet_count", "article_count", "spread", "last_at", "story"]
    list_filter = [NeedFilter]
    search_fields = ["title", "members__article__latest__title"]
    ordering = ["-rank", "-pk"]
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER

    @admin.display(description=_("event group"))
    def event(self, group: Group) -> str:
        return format_html('<span class="quiet">#{}</span> {}', group.pk, group)

    @admin.display(description=_("source diversity"), ordering="diversity")
    def spread(self, group: Group) -> str:
        return render_to_string("stories/groups/diversity.html", {"group": group})

    @admin.display(description=_("story"))
    def story(self, group: Group) -> str | None:
        if story := selectors.open_story(group):
            return format_html(
                '<a href="{}">{}</a>', story.get_desk_url(), story.get_status_display()
            )
        return None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        return selectors.candidates().prefetch_related("stories")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("", view(self.changelist_view), name="stories_group_changelist"),
            path("<int:pk>/change/", view(self.group_view), name="stories_group_change"),
        ]

    def group_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        actor = require(request, EDIT if request.method == "POST" else READ)
        group = row_or_404(Group, pk)
        forms = {name: form() for name, form in _FORMS.items()}
        status, action = 200, request.POST.get("action", "")
        if action in _FORMS:
            form = forms[action] = _FORMS[action](request.POST)
            status = 400
            try:
                if form.is_valid():
                    changed = form.carry_out(group, actor)
                    messages.success(request, _("Saved. The machine won't undo it."))
                    return redirect(changed.get_desk_url())
            except Refusal as refusal:
                form.add_error(None, str(refusal))
                status = refusal.http_status
        if group.merged_into:
            if status == 200:
                messages.info(request, _("That group has been merged into this one."))
                return redirect(group.merged_into.get_desk_url())
            group = group.merged_into  # with the refused form, so that nothing typed is lost
        context = {**self.page_context(request), **_page(group, forms), "refused": action}
        return render(request, "stories/groups/group.html", context, status=status)


def _page(group: Group, forms: dict[str, GroupForm]) -> dict[str, Any]:
    rename, nearby = forms["rename"], selectors.neighbours(group)
    rename.initial = {"title": group.title}
    for form in forms.values():
        if isinstance(form, TargetForm):
            form.offer(nearby)
    versions = selectors.versions_of(group)
    store.count_outlets(group, versions)  # An outlet's domain may have been entered since.
    entries = ChangeEntry.objects.filter(object=reference(group)).order_by("-created_at", "-pk")
    stories = list(selectors.stories_of(group))
    return {
        "title": str(group),
        "group": group,
        "articles": [(version, domain_of(version)) for version in versions],
        "ticked": forms["move"]["articles"].value() or [],
        "forms": forms,
        "nearby": nearby[:5],
        "stories": stories,
        "has_open_story": any(story.is_open for story in stories),
        "log": [Line(entry) for entry in entries[:_LOG_LINES]],
    }
