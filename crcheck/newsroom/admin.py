from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from crcheck.errors import BadInput
from crcheck.history.admin import TrackedAdmin
from crcheck.newsroom import identity, logos
from crcheck.newsroom.models import Logo, Newsroom


class NewsroomForm(forms.ModelForm):  # type: ignore[type-arg]
    upload = forms.FileField(
        label=_("New logo"),
        required=False,
        help_text=_("PNG, JPEG, WebP or GIF, up to 2 MB. It is shown on white, beside the name."),
        widget=forms.FileInput(attrs={"accept": "image/png,image/jpeg,image/webp,image/gif"}),
    )
    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)

    def clean_upload(self) -> Logo | None:
        file = self.cleaned_data["upload"]
        try:
            return logos.logo_from(file) if file else None
        except BadInput as refusal:
            raise forms.ValidationError(str(refusal)) from None


@admin.register(Newsroom)
class NewsroomAdmin(TrackedAdmin[Newsroom]):
    form = NewsroomForm
    readonly_fields = ["shown_logo"]

    def get_fields(self, request: HttpRequest, obj: Newsroom | None = None) -> list[Any]:
        fields = ["name", "publisher", "contact"]
        if obj and obj.logo_id:
            return [*fields, "shown_logo", "upload", "remove_logo"]
        return [*fields, "upload"]

    @admin.display(description=_("logo"))
    def shown_logo(self, newsroom: Newsroom) -> str:
        path = identity.current().logo_path
        return format_html('<img class="newsroom-logo" src="{}" alt="{}">', path, newsroom)

    def get_form(
        self, request: HttpRequest, obj: Newsroom | None = None, change: bool = False, **kwargs: Any
    ) -> "type[forms.ModelForm[Newsroom]]":
        class Form(super().get_form(request, obj, change, **kwargs)):  # type: ignore[misc]
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **kwargs)
                self.fields["change_reason"].required = True  # The first save renames a site too.

        return Form

    def save_model(self, request: HttpRequest, obj: Newsroom, form: Any, change: bool) -> None:
        if logo := form.cleaned_data["upload"]:
            logo.save()
            obj.logo = logo
        elif form.cleaned_data["remove_logo"]:
            obj.logo = None
        obj.save()

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """There is one row or none, so the list is its form."""
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        if row := Newsroom.objects.first():
            return redirect("admin:newsroom_newsroom_change", row.pk)
        return redirect("admin:newsroom_newsroom_add")

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context |= {"title": self.opts.verbose_name, "subtitle": None}
        context |= {"show_save_and_add_another": False, "show_save_and_continue": False}
        return super().render_change_form(request, context, *args, **kwargs)

    def has_add_permission(self, request: HttpRequest) -> bool:
        # Every page of the desk asks, so only the page that adds pays for a query.
        route = request.resolver_match
        is_adding = route is not None and route.url_name == "newsroom_newsroom_add"
        return is_adding and super().has_add_permission(request) and not Newsroom.objects.exists()

    def has_delete_permission(self, request: HttpRequest, obj: Newsroom | None = None) -> bool:
        return False
