"""An account as a newsroom thinks of it: a name, an address and roles."""

from typing import Any

from django import forms
from django.contrib.auth.forms import AdminPasswordChangeForm, UserCreationForm
from django.contrib.auth.models import Group, User
from django.utils.translation import gettext_lazy as _

from crcheck.history.accounts.roles import ADMIN, role_description, role_label, roles_of
from crcheck.history.forms import reason_field, stale_form_error
from crcheck.history.log.sources import reference
from crcheck.history.models import ChangeEntry


def _role_choices() -> list[tuple[str, str]]:
    names = [*Group.objects.order_by("pk").values_list("name", flat=True), ADMIN]
    return [(n, f"{role_label(n)}: {role_description(n)}".removesuffix(": ")) for n in names]


class _AccountForm(forms.ModelForm[User]):
    actor: User  # set by the admin

    # Whole, in one field: Django would print a Korean name's two parts in the wrong order.
    name = forms.CharField(
        label=_("Name"),
        max_length=150,
        required=False,
        help_text=_("Readers see it on the reports that this person approves."),
    )
    roles = forms.MultipleChoiceField(
        label=_("Roles"),
        choices=_role_choices,
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "history-roles"}),
    )

    def save(self, commit: bool = True) -> User:
        user = self.instance
        if "name" in self.changed_data:
            user.first_name, user.last_name = self.cleaned_data["name"], ""
        user.is_staff, user.is_superuser = True, ADMIN in self.cleaned_data["roles"]
        return super().save(commit)


class NewAccountForm(_AccountForm, UserCreationForm[User]):
    change_reason = reason_field(required=False)


class NewPasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    """Without Django's switch for other ways to log in: there are none."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.pop("usable_password", None)


class AccountForm(_AccountForm):
    token = forms.ChoiceField(
        label=_("API token"),
        required=False,
        choices=[
            ("", _("Leave it as it is")),
            ("issue", _("Issue a new one")),
            ("revoke", _("Revoke it")),
        ],
        help_text=_(
            "A new token is shown once, after saving. The old one stops working, as it does "
            "when the password or “May log in” changes."
        ),
    )
    loaded_version = forms.CharField(required=False, widget=forms.HiddenInput)
    change_reason = reason_field()

    class Meta:
        labels = {"is_active": _("May log in")}
        help_texts = {"is_active": _("Untick this when someone leaves. Accounts aren't deleted.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["name"] = self.instance.get_full_name()
        self.initial["roles"] = roles_of(self.instance)
        self.initial["loaded_version"] = self._version()

    def clean(self) -> Any:
        data = self.cleaned_data
        if data.get("loaded_version") != self._version():
            raise stale_form_error()
        keeps_access = data.get("is_active") and ADMIN in data.get("roles", [])
        if self.instance == self.actor and not keeps_access:
            raise forms.ValidationError(
                _("You can't take away your own access. Ask another administrator.")
            )
        return super().clean()

    def _version(self) -> str:
        entries = ChangeEntry.objects.filter(object=reference(self.instance))
        return str(entries.count())
