from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.forms.models import BaseInlineFormSet
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from criteria.checks.registry import CHECKS
from criteria.ids import next_id
from criteria.models import Criterion, Question, RedFlag
from criteria.parameters import ParametersWidget

MAX_TRIAL_CHARACTERS = 30_000

_KINDS = {
    RedFlag.Kind.PHRASE: gettext_lazy(
        "Start here. Write one phrase a line. Endings and spacing may differ: 연락이 닿지 않다 "
        "also finds 연락이 닿지 않았습니다."
    ),
    RedFlag.Kind.REGEX: gettext_lazy(
        "For a shape rather than fixed words, such as [0-9]+배 폭등. It is matched against one "
        "sentence at a time."
    ),
    RedFlag.Kind.CHECK: gettext_lazy(
        "For what takes reading the whole article, such as a missing reply. Choose a check and "
        "adjust its word lists."
    ),
}


class SuggestedIdForm(forms.ModelForm):  # type: ignore[type-arg]
    """An id that is left empty becomes the next free one under the row's parent."""

    parent_field: ClassVar[str] = ""

    def __init__(self, *args: Any, taken: set[str] | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._taken = set() if taken is None else taken
        if self.instance._state.adding and (key := self.fields.get("key")):
            key.required = False
            key.widget.attrs["placeholder"] = _("Automatic")
            key.help_text = _("Leave it empty to get the next free id. It can't be changed later.")

    def clean(self) -> Any:
        data: Any = super().clean()
        if data.get("key") == "":
            parent = data.get(self.parent_field)
            if parent or not self.parent_field:  # a missing parent has its own error
                prefix = parent.key if parent else "1"  # categories are 1-1, 1-2 and so on
                data["key"] = next_id(type(self.instance), prefix, taken=self._taken)
        self._taken.add(data.get("key", ""))
        return data


class CriterionForm(SuggestedIdForm):
    parent_field = "category"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if definition := self.fields.get("definition"):
            definition.required = True


class QuestionForm(SuggestedIdForm):
    parent_field = "criterion"


class QuestionFormSet(BaseInlineFormSet):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.form_kwargs["taken"] = set()  # shared, so that two new questions get two letters


class MatchingForm(forms.ModelForm):  # type: ignore[type-arg]
    """The part of a red flag that decides what it finds."""

    check = forms.ChoiceField(label=gettext_lazy("Built-in check"), required=False)
    params = forms.Field(
        label=gettext_lazy("Settings of the check"), required=False, widget=ParametersWidget
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fields: dict[str, Any] = self.fields
        if "pattern" not in fields:  # the admin's read-only page
            return
        fields["kind"].widget = forms.RadioSelect()
        fields["kind"].choices = [
            (kind.value, format_html("<b>{}</b> <span>{}</span>", kind.label, explanation))
            for kind, explanation in _KINDS.items()
        ]
        fields["check"].choices = [("", "---------"), *((c.name, c.title) for c in CHECKS.values())]
        fields["pattern"].required = False
        if self.instance.kind == RedFlag.Kind.CHECK:
            self.initial = {**self.initial, "check": self.instance.pattern, "pattern": ""}
        fields["params"].widget.chosen = self["check"].value()

    def clean(self) -> Any:
        data: Any = super().clean()
        if data.get("kind") == RedFlag.Kind.CHECK:
            data["pattern"], needed = data.get("check", ""), "check"
        else:
            data["params"], needed = {}, "pattern"
        if not data.get("pattern") and needed not in self.errors:
            self.add_error(needed, self.fields[needed].error_messages["required"])
        return data


class RedFlagForm(MatchingForm, SuggestedIdForm):
    parent_field = "question"


class TrialForm(MatchingForm):
    trial_title = forms.CharField(label=gettext_lazy("Headline"), required=False, max_length=500)
    trial_body = forms.CharField(
        label=gettext_lazy("Body"),
        required=False,
        max_length=MAX_TRIAL_CHARACTERS,
        widget=forms.Textarea({"rows": 5}),
    )

    class Meta:
        model = RedFlag
        fields = [
            *("question", "kind", "pattern", "params"),
            *("scope", "exceptions", "decisive", "explanation"),
        ]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["question"].required = False


class LinkFormSet(BaseInlineFormSet):  # type: ignore[type-arg]
    """The linked provisions on a criterion's page or on a question's."""

    def add_fields(self, form: "forms.ModelForm[Any]", index: int | None) -> None:
        super().add_fields(form, index)
        for name in form.fields.keys() & {"provision", "question"}:
            # Beside a link, a delete icon looks like "unlink" but deletes the provision itself.
            widget: Any = form.fields[name].widget
            widget.can_add_related = widget.can_change_related = widget.can_delete_related = False
        if isinstance(self.instance, Criterion):
            field: Any = form.fields.get("question")
            if field:
                field.queryset = Question.objects.filter(criterion=self.instance.pk)
                field.empty_label = _("Every question")

    def validate_unique(self) -> None:
        # Django's own check skips rows whose question is empty.
        kept = [
            (form.instance.question_id, form.instance.provision_id)
            for form in self.forms
            if form.instance.provision_id and not form.cleaned_data.get("DELETE")
        ]
        if len(kept) != len(set(kept)):
            raise ValidationError(_("The same provision is linked twice."))
