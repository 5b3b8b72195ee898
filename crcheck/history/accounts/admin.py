"""Accounts and roles, for administrators alone: whoever edits an account can grant any role."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from rest_framework.authtoken import admin as token_admin  # noqa: F401
from rest_framework.authtoken.models import Token, TokenProxy

from crcheck.desk import ReadOnlyAdmin, SearchingAdmin
from crcheck.history.accounts.forms import AccountForm, NewAccountForm, NewPasswordForm
from crcheck.history.accounts.recording import account_change
from crcheck.history.accounts.roles import role_description, role_label, roles_of
from crcheck.history.changes import actor_name
from crcheck.history.forms import normalise_typed
from crcheck.history.models import lock_row
from crcheck.history.views import staff_user

# Importing their modules registered the stock pages. The token page would list every key.
admin.site.unregister([User, Group, TokenProxy])


class _ForAdministrators(SearchingAdmin[Any]):
    actions = None

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        query = {"object": f"{self.opts.label_lower}:{object_id}"}
        return redirect(reverse("admin:changelog", query=query))

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return staff_user(request).is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        return staff_user(request).is_superuser

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return staff_user(request).is_superuser

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False  # the log and the public pages go on naming them


@admin.register(User)
class AccountAdmin(_ForAdministrators, auth_admin.UserAdmin[User]):
    form, add_form = AccountForm, NewAccountForm
    add_form_template = change_form_template = "history/change_form.html"
    change_password_form = NewPasswordForm
    change_user_password_template = "history/set_password.html"
    list_display = ["username", "full_name", "email", "role_names", "is_active", "last_login"]
    list_filter = ["is_active"]
    readonly_fields = ["new_password"]
    add_fieldsets = [
        (None, {"fields": ["username", "name", "email", "roles", "password1", "password2"]})
    ]
    fieldsets = [
        (None, {"fields": ["username", "name", "email", "roles"]}),
        (_("Access"), {"fields": ["is_active", "new_password", "token"]}),
    ]

    @admin.display(description=_("name"), ordering="first_name")
    def full_name(self, user: User) -> str:
        return user.get_full_name()

    @admin.display(description=_("roles"))
    def role_names(self, user: User) -> str:
        return " · ".join(str(role_label(name)) for name in roles_of(user))

    @admin.display(description=_("Password"))
    def new_password(self, user: User) -> str:
        url = reverse("admin:auth_user_password_change", args=[user.pk])
        return format_html('<a href="{}">{}</a>', url, _("Set a new password"))

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).prefetch_related("groups")

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, **kwargs)  # a new class for each request
        form.actor = request.user
        return form

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, object_id, *args, **kwargs)
        request.POST = normalise_typed(request.POST)
        reason = request.POST.get("change_reason", "").strip() or str(_("Newly added"))
        with account_change(actor=staff_user(request), reason=reason):
            if object_id and (user := self.get_object(request, object_id)):
                lock_row(User, pk=user.pk)  # until the form has been checked for staleness
            return super().changeform_view(request, object_id, *args, **kwargs)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        user, token = form.instance, form.cleaned_data.get("token")
        user.groups.set(Group.objects.filter(name__in=form.cleaned_data["roles"]))
        if token:
            Token.objects.filter(user=user).delete()
        if token == "issue":
            key = Token.objects.create(user=user).key
            self.message_user(request, _("The new API token, shown only now: %s") % key)

    def user_change_password(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        reason = str(_("An administrator set a new password"))
        with account_change(actor=staff_user(request), reason=reason):
            return super().user_change_password(request, *args, **kwargs)


@admin.register(Group)
class RoleAdmin(ReadOnlyAdmin[Group], _ForAdministrators):
    """Who holds which role. What a role may do is fixed in the code."""

    list_display = ["role", "description", "members"]
    fields = ["role", "description", "members"]
    list_display_links = None
    ordering = ["pk"]

    @admin.display(description=_("role"))
    def role(self, group: Group) -> str:
        return str(role_label(group.name))

    @admin.display(description=_("what it allows"))
    def description(self, group: Group) -> str:
        return str(role_description(group.name))

    @admin.display(description=_("members"))
    def members(self, group: Group) -> str:
        return ", ".join(sorted(actor_name(u) for u in group.user_set.all() if u.is_active))

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        return Group.objects.prefetch_related("user_set").order_by("pk")


def change_own_password(request: HttpRequest) -> HttpResponse:
    """The admin's own page, logged in the user's name."""
    user = staff_user(request)
    token = Token.objects.filter(user=user)
    had_token = token.exists()
    with account_change(actor=user, reason=str(_("Changed their own password"))):
        response = admin.site.password_change(request)
    if had_token and not token.exists():
        text = _("Your API token no longer works. An administrator can issue a new one.")
        messages.warning(request, text)
    return response
