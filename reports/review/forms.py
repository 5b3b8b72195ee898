"""The forms of the panels that documents share. The services decide what is missing or wrong."""

from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from crcheck.history.changes import actor_name
from reports.review import roles
from reports.review.assignments import LONGEST_NOTE


class ColleagueField(forms.ModelChoiceField[User]):
    def label_from_instance(self, obj: User) -> str:
        return actor_name(obj)


class NoteField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        widget = forms.Textarea(attrs={"rows": 2})
        super().__init__(max_length=LONGEST_NOTE, widget=widget, **kwargs)


class PanelForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # The panel's forms share a page with each other and with the review form.
        self.auto_id, self.label_suffix = f"{type(self).__name__}-%s", ""
        if isinstance(to := self.fields.get("to"), ColleagueField):
            to.queryset = roles.people_who(roles.EDIT)


class AssignForm(PanelForm):
    to = ColleagueField(None, label=_("Hand over to"), required=False, empty_label=_("Nobody"))


class CommentForm(PanelForm):
    text = NoteField(label=_("Comment for colleagues"), help_text=_("Readers never see comments."))


class SendBackForm(PanelForm):
    revision = forms.IntegerField(widget=forms.HiddenInput)
    to = ColleagueField(None, label=_("Send back to"), empty_label=_("Choose a colleague"))
    note = NoteField(label=_("What should change"))


class HideForm(PanelForm):
    reason = NoteField(label=_("Reason, for the log"))


class UnhideForm(HideForm):
    dispute = forms.IntegerField(required=False)
