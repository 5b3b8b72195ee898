"""Admin classes for tracked models.

They don't build on simple-history's admin, whose revert page writes without asking for a reason
or, once the button is hidden, for permission.
"""

import hashlib
from typing import Any, TypeVar, cast

from django import forms
from django.contrib import admin
from django.db import models
from django.forms.models import BaseInlineFormSet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from crcheck.desk import RoutedAdmin, Routes
from crcheck.history import views
from crcheck.history.accounts import admin as accounts_admin  # noqa: F401
from crcheck.history.changes import change
from crcheck.history.forms import (
    ReasonForm,
    disable_fixed_fields,
    normalise_typed,
    reason_field,
    stale_form_error,
)
from crcheck.history.log import admin as log_admin  # noqa: F401
from crcheck.history.models import TrackedModel, lock_row

_Model = TypeVar("_Model", bound=TrackedModel)


class TrackedInline(admin.TabularInline):  # type: ignore[type-arg]
    """Rows that are saved, checked for staleness and shown in history along with their parent."""

    extra = 0

    def get_formset(
        self, request: HttpRequest, obj: Any = None, **kwargs: Any
    ) -> "type[BaseInlineFormSet[Any, Any, Any]]":
        class FormSet(super().get_formset(request, obj, **kwargs)):  # type: ignore[misc]
            def add_fields(self, form: "forms.ModelForm[Any]", index: int | None) -> None:
                super().add_fields(form, index)
                disable_fixed_fields(form)

        return FormSet


class TrackedStackedInline(TrackedInline):
    template = admin.StackedInline.template


class TrackedAdmin(RoutedAdmin[_Model]):
    """Asks for a reason, refuses stale forms, and shows history as word-level diffs."""

    can_restore = True
    change_form_template = "history/change_form.html"
    delete_confirmation_template = "history/delete_confirmation.html"

    def routes(self) -> Routes:
        return {
            "restore": ("<path:object_id>/restore/<str:table>/<int:version>/", self.restore_view),
            "deleted": ("deleted/", self.deleted_view),
        }

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        response: Any = super().changelist_view(request, extra_context)
        if self.can_restore and "cl" in (getattr(response, "context_data", None) or {}):
            # Around whichever list template this admin uses, so that none can lose the link.
            listing = response.resolve_template(response.template_name)
            response.context_data["list_template"] = listing
            response.template_name = "history/change_list.html"
        return cast(HttpResponse, response)

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        actions = super().get_actions(request)
        actions.pop("delete_selected", None)  # it can't ask for a reason
        return actions

    def get_form(
        self, request: HttpRequest, obj: _Model | None = None, change: bool = False, **kwargs: Any
    ) -> "type[forms.ModelForm[_Model]]":
        model_admin = self

        class Form(super().get_form(request, obj, change, **kwargs)):  # type: ignore[misc]
            # Added per instance, so that the two fields stay out of the admin's fieldsets.
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **kwargs)
                disable_fixed_fields(self)
                self.fields["change_reason"] = reason_field(required=obj is not None)
                self.fields["loaded_version"] = forms.CharField(
                    required=False, widget=forms.HiddenInput
                )
                if obj and not self.is_bound:
                    self.initial["loaded_version"] = model_admin._fingerprint(request, obj)

            @property
            def changed_data(self) -> list[str]:
                ours = {"change_reason", "loaded_version"}
                return [name for name in super().changed_data if name not in ours]

            def clean(self) -> Any:
                if obj:
                    model_admin._refuse_stale(request, obj, self.cleaned_data.get("loaded_version"))
                return super().clean()

        return Form

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        if request.method != "POST":
            if object_id and self.can_restore and views.last_deletion(self.model, object_id):
                # The change log still links here.
                history = f"admin:{self.opts.app_label}_{self.opts.model_name}_history"
                return redirect(history, object_id)
            return super().changeform_view(request, object_id, form_url, extra_context)
        request.POST = normalise_typed(request.POST)
        # Only an addition gets as far as saving without a reason of its own.
        reason = request.POST.get("change_reason", "").strip() or _("Newly added")
        with change(actor=views.staff_user(request), reason=reason):
            return super().changeform_view(request, object_id, form_url, extra_context)

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        form = ReasonForm(request.POST or None)
        context = {**(extra_context or {}), "reason_form": form}
        if not form.is_valid():
            request.POST = type(request.POST)()  # Django takes any posted data as a confirmation
            return super().delete_view(request, object_id, context)
        with change(actor=views.staff_user(request), reason=form.cleaned_data["change_reason"]):
            return super().delete_view(request, object_id, context)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return views.history_page(self, request, object_id)

    def deleted_view(self, request: HttpRequest) -> HttpResponse:
        return views.deleted_page(self, request)

    def restore_view(
        self, request: HttpRequest, object_id: str, table: str, version: int
    ) -> HttpResponse:
        return views.restore_page(self, request, object_id, table, version)

    def _refuse_stale(self, request: HttpRequest, obj: _Model, loaded: str | None) -> None:
        stored = lock_row(self.model, pk=obj.pk)
        if stored is None or self._fingerprint(request, stored, lock=True) != loaded:
            raise stale_form_error()

    def _fingerprint(self, request: HttpRequest, obj: _Model, *, lock: bool = False) -> str:
        """A digest of all that the form shows. Locked rows keep it true until the commit."""
        state: list[Any] = [field.value_from_object(obj) for field in obj._meta.concrete_fields]
        for inline, parent_field in views.tracked_inlines(self, request, obj):
            rows: models.QuerySet[Any] = inline.model._base_manager.filter(**{parent_field: obj.pk})
            state += (rows.select_for_update() if lock else rows).order_by("pk").values_list()
        return hashlib.sha256(repr(state).encode()).hexdigest()
