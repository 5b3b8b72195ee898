"""One small form for each entry of a story. The services decide what is missing or wrong."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from reports.claims.models.statements import StatementType
from reports.review.fields import Boxes, Lines, Prose, Words, choice
from reports.stories import labels
from reports.stories.measures import MEASURES
from reports.stories.quoting import Sentences

Json = dict[str, Any]


class Names(Words):
    """Sources' ids, or sentences' names."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        return re.findall(r"[\w-]+", (super().to_python(value) or "").upper())

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(self.to_python(data) != (initial or []))


def _sources(**options: Any) -> Names:
    return Names(label=_("Its sources, such as S1, S2"), **options)


def _day(**options: Any) -> forms.DateField:
    return forms.DateField(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), **options)


class Row(Boxes):
    """`entry` is as it is stored; None for the empty row that adds one."""

    is_listed: ClassVar[bool] = True  # False: the part has just this one row

    def __init__(
        self, entry: Any, prefix: str, sentences: Sentences, data: QueryDict | None
    ) -> None:
        self.entry, self.sentences = entry, sentences
        # Nothing is required of a row that was left as it was drawn.
        super().__init__(
            data,
            prefix=prefix,
            label_suffix="",
            empty_permitted=True,
            use_required_attribute=False,
        )
        self.initial = {} if entry is None else self.drawn()
        self.build()
        if self.is_listed and entry is not None:
            self.fields["remove"] = forms.BooleanField(label=_("Remove this entry"), required=False)
        self.is_open = False  # after a refusal, if something was typed into it

    def drawn(self) -> Json:
        return dict(self.entry)

    def build(self) -> None:
        """Add the fields that depend on the entry."""

    def edited(self, typed: Json) -> Iterator[Any]:
        yield {name: typed[name] for name in self.base_fields}

    def entries(self) -> list[Any]:
        """What stands in this row's place once it is saved."""
        if not self.has_changed():
            return [] if self.entry is None else [self.entry]
        return [] if self.is_removed else list(self.edited(self.cleaned_data))

    @property
    def is_removed(self) -> bool:
        return "remove" in self.changed_data

    def clean(self) -> None:
        if self.is_removed:
            self.errors.clear()


class TitleRow(Row):
    is_listed = False

    title = Words(label=_("Title of the story"))

    def drawn(self) -> Json:
        return {"title": self.entry}

    def edited(self, typed: Json) -> Iterator[str]:
        yield typed["title"]


class StateRow(Row):
    is_listed = False

    progress = choice(labels.PROGRESS, label=pgettext_lazy("story desk", "Progress"))
    stage = choice(
        {"": _("Not a legal matter"), **labels.STAGES},
        label=pgettext_lazy("story desk", "Legal stage"),
        required=False,
    )
    as_of = _day(label=pgettext_lazy("story desk", "As of"))
    grounds = Prose(
        label=labels.PARTS["grounds"],
        required=False,
        help_text=_("A changed state needs new grounds. They stay in the public log for good."),
    )
    grounds_sources = _sources(required=False)
    asks_cause = forms.BooleanField(label=_("Readers will ask about the cause"), required=False)
    cause = Prose(
        label=labels.PARTS["cause"],
        required=False,
        help_text=_("Leave it empty until it is established."),
    )
    cause_sources = _sources(required=False)

    def drawn(self) -> Json:
        drawn = dict(self.entry)
        for name in ("grounds", "cause"):
            line = self.entry[name] or {"text": "", "sources": []}
            drawn |= {name: line["text"], f"{name}_sources": line["sources"]}
        drawn["as_of"] = self.fields["as_of"].to_python(drawn["as_of"])
        return drawn

    def edited(self, typed: Json) -> Iterator[Json]:
        lines = {
            name: {"text": typed[name], "sources": typed[f"{name}_sources"]}
            if typed[name]
            else None
            for name in ("grounds", "cause")
        }
        yield {
            "progress": typed["progress"],
            "stage": typed["stage"] or None,
            "as_of": typed["as_of"],
            "asks_cause": typed["asks_cause"] or bool(typed["cause"]),
            **lines,
        }


class LineRow(Row):
    text = Prose(
        label=pgettext_lazy("story desk", "Text"), help_text=_("A line break starts a new entry.")
    )
    sources = _sources(required=False)

    def edited(self, typed: Json) -> Iterator[Json]:
        for text in filter(str.strip, typed["text"].splitlines()):
            yield {"text": text, "sources": typed["sources"]}


class MomentRow(Row):
    text = Prose(label=pgettext_lazy("story desk", "Text"))
    day = _day(label=_("Day, if the reports give it"), required=False)
    sources = _sources(required=False)

    def drawn(self) -> Json:
        return {**self.entry["line"], "day": self.fields["day"].to_python(self.entry["day"])}

    def build(self) -> None:
        names = self.entry["parties"] if self.entry else ()
        self.fields["parties"] = Lines(label=_("People and bodies, one to a line"), initial=names)

    def edited(self, typed: Json) -> Iterator[Json]:
        line = {"text": typed["text"], "sources": typed["sources"]}
        yield {"day": typed["day"], "line": line, "parties": typed["parties"]}


class PartyRow(Row):
    name = Words(label=pgettext_lazy("story desk", "Name"))
    kind = choice(labels.PARTY_KINDS, label=pgettext_lazy("story desk", "Kind"), initial="person")
    sources = _sources()


class StatementRow(Row):
    type = choice(dict(StatementType.choices), label=pgettext_lazy("story desk", "Type"))
    speaker = Words(label=pgettext_lazy("story desk", "Speaker"), required=False)

    def edited(self, typed: Json) -> Iterator[Json]:
        speaker = typed["speaker"] if typed["type"] == "ATTRIBUTED_STATEMENT" else ""
        yield {"type": typed["type"], "speaker": speaker, "quote": self.entry["quote"]}


class EmphasisRow(Row):
    def drawn(self) -> Json:
        return {}

    def build(self) -> None:
        entry = self.entry or {"stressed": (), "omitted": ()}
        if self.entry is None:
            outlets = {source.outlet: source.outlet for source in self.sentences.content.sources}
            label = pgettext_lazy("story desk", "Outlet")
            self.fields["outlet"] = choice({"": "—", **outlets}, label=label)
        self.fields |= {
            "stressed": Lines(
                label=_("What it stressed, one to a line"), initial=entry["stressed"]
            ),
            "omitted": Lines(label=_("What it left out, one to a line"), initial=entry["omitted"]),
        }

    def edited(self, typed: Json) -> Iterator[Json]:
        entry = self.entry or {
            "outlet": typed["outlet"],
            "sources": [
                s.id for s in self.sentences.content.sources if s.outlet == typed["outlet"]
            ],
        }
        yield entry | {"stressed": typed["stressed"], "omitted": typed["omitted"]}


class FigureRow(Row):
    about = choice(
        {"": "—"} | {name: name for name in MEASURES}, label=pgettext_lazy("story desk", "Of what")
    )
    value = Words(label=_("The figure, as the sentence writes it"))
    sentence = Words(label=_("Its sentence, such as S1-3"))

    def drawn(self) -> Json:
        name = self.sentences.name_of(self.sentences.quote(self.entry["quote"]))
        return {"about": self.entry["about"], "value": self.entry["value"], "sentence": name}

    def edited(self, typed: Json) -> Iterator[Json]:
        quote = (
            typed["sentence"].upper() if "sentence" in self.changed_data else self.entry["quote"]
        )
        yield {"about": typed["about"], "value": typed["value"], "quote": quote}


class VoicesRow(Row):
    def drawn(self) -> Json:
        return {}

    def build(self) -> None:
        entry = self.entry or {"named": (), "unnamed": ()}
        if self.entry is None:
            content = self.sentences.content
            listed = {each.source for each in content.voices}
            sources = {s.id: f"{s.id} {s.outlet}" for s in content.sources if s.id not in listed}
            self.fields["source"] = choice({"": "—", **sources}, label=_("Which source"))
        self.fields |= {
            "named": Lines(label=_("Named speakers, one to a line"), initial=entry["named"]),
            "unnamed": Lines(label=_("Unnamed speakers, one to a line"), initial=entry["unnamed"]),
        }

    def edited(self, typed: Json) -> Iterator[Json]:
        source = (self.entry or typed)["source"]
        yield {"source": source, "named": typed["named"], "unnamed": typed["unnamed"]}


class DisagreementRow(Row):
    """It has boxes for one account more than it holds, and an emptied account goes."""

    about = Words(label=_("The point on which reports differ"))

    def build(self) -> None:
        empty: Json = {"value": "", "quotes": []}
        self.accounts = [*(self.entry["accounts"] if self.entry else [empty]), empty]
        for n, account in enumerate(self.accounts, 1):
            names = [self.sentences.name_of(self.sentences.quote(q)) for q in account["quotes"]]
            self.fields |= {
                f"value{n}": Words(
                    label=_("Account %d") % n, required=False, initial=account["value"]
                ),
                f"quotes{n}": Names(
                    label=_("Its sentences, such as S1-3"), required=False, initial=names
                ),
            }

    def clean(self) -> None:
        typed = self.cleaned_data
        for n in range(1, len(self.accounts) + 1):
            if bool(typed.get(f"value{n}")) != bool(typed.get(f"quotes{n}")):
                self.add_error(
                    f"value{n}", _("Fill in both the account and its sentences, or neither.")
                )
        super().clean()

    def edited(self, typed: Json) -> Iterator[Json]:
        accounts = [
            {
                "value": typed[f"value{n}"],
                "quotes": typed[f"quotes{n}"]
                if f"quotes{n}" in self.changed_data
                else old["quotes"],
            }
            for n, old in enumerate(self.accounts, 1)
            if typed[f"value{n}"]
        ]
        yield {"about": typed["about"], "accounts": accounts}
