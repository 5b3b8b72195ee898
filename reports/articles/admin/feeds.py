"""Feeds with their health, and what became of each item."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, TypeVar

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.db import models
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import formats, timezone
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from crcheck.desk import ReadOnlyAdmin
from crcheck.errors import Refusal
from crcheck.history.admin import TrackedAdmin
from reports.articles.feeds import budget, items
from reports.articles.feeds.polling import request_poll
from reports.articles.models.feeds import Feed, FeedItem, FeedState, Health, Outcome

_Row = TypeVar("_Row", Feed, FeedItem)

_HEALTH_TONES: dict[str, str] = {Health.UNKNOWN: "", Health.HEALTHY: "live", Health.QUIET: "major"}
_OUTCOME_TONES: dict[str, str] = {
    Outcome.AUDITED: "live",
    Outcome.WAITING: "major",
    Outcome.OVER_BUDGET: "major",
    Outcome.FAILED: "critical",
}


class _WithBudget(admin.ModelAdmin[_Row]):
    change_list_template = "admin/articles/feed/change_list.html"

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        context = {
            "title": capfirst(self.opts.verbose_name_plural),
            "balance": budget.balance(),
            "waiting": FeedItem.objects.filter(outcome=Outcome.WAITING).count(),
            "wait_days": items.LONGEST_WAIT.days,
        }
        return super().changelist_view(request, {**context, **(extra_context or {})})

    def has_operate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("articles.change_feed")


@admin.register(Feed)
class FeedAdmin(_WithBudget[Feed], TrackedAdmin[Feed]):
    list_display = ["name", "health", "last_poll", "next_poll", "item_count"]
    list_filter = ["state__health", "enabled"]
    search_fields = ["name", "url"]
    readonly_fields = ["health", "item_count"]
    actions = ["poll_now"]
    formfield_overrides = {
        models.TextField: {"widget": forms.Textarea({"rows": 2, "class": "vLargeTextField"})},
        models.URLField: {"assume_scheme": "https"},
    }
    fieldsets = [
        (None, {"fields": ["name", "url", "enabled", "interval", "health", "item_count"]}),
        (
            _("Which articles to audit"),
            {
                "description": _("Separate words with commas. An empty box filters nothing."),
                "fields": [
                    "sections",
                    "skipped_sections",
                    "keywords",
                    "skipped_keywords",
                    "min_length",
                    "audit_copies",
                ],
            },
        ),
        (_("Relevance"), {"fields": ["check_relevance", "topic"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Feed]:
        feeds = super().get_queryset(request).select_related("state")
        return feeds.annotate(listed=Count("items")).order_by("name")

    def save_model(self, request: HttpRequest, obj: Feed, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if obj.enabled and {"url", "enabled"} & set(form.changed_data):
            self._poll(request, [obj])

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Its items go with it, though nobody may delete one alone. Articles and reports stay.
        counts = {
            FeedItem._meta.verbose_name_plural: FeedItem.objects.filter(feed__in=objs).count()
        }
        return [str(feed) for feed in objs], counts, set(), []

    @admin.action(description=_("Poll the selected feeds now"), permissions=["operate"])
    def poll_now(self, request: HttpRequest, queryset: QuerySet[Feed]) -> None:
        if self._poll(request, queryset):
            messages.success(request, _("Polling has begun. Reload the page in a moment."))

    def _poll(self, request: HttpRequest, feeds: Iterable[Feed]) -> bool:
        return _for_each(request, feeds, lambda feed, user: request_poll(feed=feed, actor=user))

    @admin.display(description=_("health"), ordering="state__health")
    def health(self, feed: Feed) -> str:
        if not feed.enabled:
            return _badge(_("Switched off"), tone="")
        state = _state(feed)
        tone = _HEALTH_TONES.get(state.health, "critical")
        return format_html("{} {}", _badge(state.get_health_display(), tone=tone), state.error)

    @admin.display(description=_("last poll"), ordering="state__polled_at")
    def last_poll(self, feed: Feed) -> str | None:
        return _moment(_state(feed).polled_at)

    @admin.display(description=_("next poll"))
    def next_poll(self, feed: Feed) -> str | None:
        return _moment(_state(feed).next_poll_at) if feed.enabled else None

    @admin.display(description=_("feed items"))
    def item_count(self, feed: Feed) -> str:
        if not (count := getattr(feed, "listed", 0)):
            return "-"
        url = reverse("admin:articles_feeditem_changelist", query={"feed__id__exact": feed.pk})
        return format_html('<a href="{}">{}</a>', url, count)


@admin.register(FeedItem)
class FeedItemAdmin(_WithBudget[FeedItem], ReadOnlyAdmin[FeedItem]):
    """A log: only workers write it."""

    list_display = ["headline", "result", "why", "feed", "seen"]
    list_display_links = None
    list_filter = ["outcome", "feed"]
    search_fields = ["title", "link"]
    fields = ["headline", "result", "why", "feed", "published", "seen_at"]
    ordering = ["-pk"]
    show_full_result_count = False
    actions = ["audit_anyway"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[FeedItem]:
        rows = super().get_queryset(request).select_related("feed", "version")
        return rows.defer("version__body")

    @admin.action(description=_("Audit the selected items anyway"), permissions=["operate"])
    def audit_anyway(self, request: HttpRequest, queryset: QuerySet[FeedItem]) -> None:
        if _for_each(
            request, queryset, lambda item, user: items.audit_anyway(item=item, actor=user)
        ):
            messages.success(request, _("Sent for audit. The drafts will appear on the desk."))

    @admin.display(description=_("headline"))
    def headline(self, item: FeedItem) -> str:
        if not item.link:
            return item.title
        html = '<a href="{}" rel="noreferrer">{}</a> <span class="quiet">{}</span>'
        return format_html(html, item.link, item, item.section)

    @admin.display(description=_("outcome"), ordering="outcome")
    def result(self, item: FeedItem) -> str:
        return _badge(item.get_outcome_display(), tone=_OUTCOME_TONES.get(item.outcome, ""))

    @admin.display(description=_("why"))
    def why(self, item: FeedItem) -> str:
        if item.version is None:
            return item.reason
        url = reverse("admin:articles_article_change", args=[item.version.article_id])
        return format_html('{} <a href="{}">{}</a>', item.reason, url, _("Open the article"))

    @admin.display(description=_("first seen"), ordering="seen_at")
    def seen(self, item: FeedItem) -> str | None:
        return _moment(item.seen_at)


def _for_each(
    request: HttpRequest, rows: Iterable[_Row], service: Callable[[_Row, User], None]
) -> bool:
    """Whether the service accepted any row. Its refusals are shown."""
    assert isinstance(request.user, User)
    accepted = False
    for row in rows:
        try:
            service(row, request.user)
            accepted = True
        except Refusal as refusal:
            messages.warning(request, f"{row}: {refusal}")
    return accepted


def _state(feed: Feed) -> FeedState:
    return feed.state if hasattr(feed, "state") else FeedState()


def _badge(label: object, *, tone: str) -> str:
    return format_html('<span class="badge {}">{}</span>', tone, label)


def _moment(moment: datetime | None) -> str | None:
    if moment is None:
        return None
    text = formats.date_format(timezone.localtime(moment), "SHORT_DATETIME_FORMAT")
    return format_html('<span class="nowrap">{}</span>', text)
