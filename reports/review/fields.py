"""The boxes of a review screen."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms


class Boxes(forms.Form):
    def changes(self) -> dict[str, Any]:
        """What was typed differently from how it was drawn."""
        return {name: self[name].data for name in self.changed_data}


class Words(forms.CharField):
    widget = forms.TextInput({"lang": "ko"})


class Prose(forms.CharField):
    widget = forms.Textarea({"lang": "ko", "rows": 2})

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class Lines(Prose):
    """A list, one entry to a line."""

    def __init__(self, *, initial: Iterable[str] = (), **kwargs: Any) -> None:
        super().__init__(initial="\n".join(initial), required=False, **kwargs)

    def clean(self, value: Any) -> Any:
        return [line.strip() for line in super().clean(value).splitlines() if line.strip()]


def choice(labels: Mapping[Any, Any], **kwargs: Any) -> forms.ChoiceField:
    return forms.ChoiceField(choices=list(labels.items()), **kwargs)
