from typing import Any

from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from crcheck.desk import Routes
from crcheck.history.admin import TrackedAdmin, TrackedStackedInline
from ethics.importing import views as import_views
from ethics.models import Code, Edition, Provision

RETYPED = "편집국에서 직접 고친 문안"


class EditionInline(TrackedStackedInline):
    model = Edition
    fields = ["label", "date", "source", "digest", "secondary", "unverified"]


@admin.register(Code)
class CodeAdmin(TrackedAdmin[Code]):
    list_display = ["name", "issuer", "provision_count", "key"]
    search_fields = ["key", "name", "issuer"]
    ordering = ["name"]
    fields = ["key", "name", "issuer"]
    inlines = [EditionInline]
    change_list_template = "admin/ethics/list.html"

    def routes(self) -> Routes:
        return super().routes() | {
            "import": ("import/", import_views.import_page),
            "fetch": ("import/fetch/", import_views.fetch_preview),
            "save_import": ("import/save/", import_views.save_import),
            "export": ("export/", import_views.export_file),
        }

    def get_queryset(self, request: HttpRequest) -> QuerySet[Code]:
        return super().get_queryset(request).annotate(provision_count=Count("provisions"))

    @admin.display(description=_("provisions"), ordering="provision_count")
    def provision_count(self, code: Any) -> str:
        url = reverse("admin:ethics_provision_changelist", query={"code__id__exact": code.pk})
        return format_html('<a href="{}">{}</a>', url, code.provision_count)


@admin.register(Provision)
class ProvisionAdmin(TrackedAdmin[Provision]):
    list_display = ["citation", "gist", "has_wording", "in_use"]
    change_list_template = "admin/ethics/list.html"
    list_filter = [
        "code",
        ("wording", admin.EmptyFieldListFilter),
        "edition__unverified",
        "retired",
    ]
    search_fields = [
        "key",
        "code_name",
        "article",
        "clause",
        "heading",
        "gist",
        "wording",
        "keywords",
    ]
    fieldsets = [
        (None, {"fields": ["key", "code", "edition", "article", "clause", "heading"]}),
        (None, {"fields": ["gist", "wording", "keywords"]}),
        (None, {"fields": ["order", "retired"]}),
    ]

    def save_model(self, request: HttpRequest, obj: Provision, form: Any, change: bool) -> None:
        retyped = "wording" in form.changed_data and "edition" not in form.changed_data
        if retyped and obj.wording and obj.edition and obj.edition.digest:
            # That edition vouches for a file, and these words are no longer the file's.
            obj.edition, _created = obj.code.editions.get_or_create(
                label=RETYPED, defaults={"unverified": True}
            )
            messages.warning(
                request,
                _(
                    "Readers are told that this wording has no known source. "
                    "To name one, choose an edition for it."
                ),
            )
        super().save_model(request, obj, form, change)

    @admin.display(description=_("provision"))
    def citation(self, provision: Provision) -> str:
        return provision.label

    @admin.display(description=_("published wording"), boolean=True)
    def has_wording(self, provision: Provision) -> bool:
        return bool(provision.wording)

    @admin.display(description=_("in use"), boolean=True, ordering="-retired")
    def in_use(self, provision: Provision) -> bool:
        return not provision.retired
