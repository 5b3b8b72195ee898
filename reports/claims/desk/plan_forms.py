"""Opening a check, and its claims and plan as labelled boxes, so that nobody must edit JSON."""

import json
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from crcheck.errors import BadInput
from reports.claims import editing, labels
from reports.claims.desk.base import StepForm
from reports.claims.models import Check
from reports.claims.planning import constraints, services
from reports.claims.planning.formats import POLARIZED, DataItem, Pack, Requirement
from reports.claims.planning.packs import pack_from, read_pack
from reports.claims.weighing.weigh import EVENT_TYPES, MINIMUMS
from reports.review.fields import Lines, Prose, Words, choice


def _effort(initial: str) -> forms.ChoiceField:
    text = _("%(name)s: at least %(searches)d searches and %(sources)d independent sources")
    named = {e: text % {"name": labels.EFFORTS[e], **vars(m)} for e, m in MINIMUMS.items()}
    return choice(named, label=_("How far to search"), initial=initial, widget=forms.RadioSelect)


class OpenForm(forms.Form):
    button = _("Make the research plan")

    text = Prose(
        label=_("Claims to check"),
        help_text=_("One claim to a line, with who, when and how much. Or paste a JSON pack."),
    )
    title = Words(label=_("Title of the check"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.fields["effort"] = _effort("standard")

    def save(self, actor: User) -> Check:
        effort = self.cleaned_data["effort"]
        return services.open_check(pack=self._pack(), actor=actor, effort=effort)

    def _pack(self) -> Pack:
        text, title = self.cleaned_data["text"], self.cleaned_data["title"]
        if not text.startswith("{"):
            return pack_from(text.splitlines(), title=title)
        try:
            data = read_pack(json.loads(text)).to_json()
        except (ValueError, RecursionError) as error:
            raise BadInput(_("This JSON can't be read: %s") % error) from error
        data["topic"]["title"] = title or data["topic"]["title"]
        return read_pack(data)


class ClaimsForm(StepForm):
    name = "claims"

    def build(self) -> None:
        pack = self.content.pack
        self.fields["title"] = Words(label=_("Title of the check"), initial=pack.topic.title)
        self.fields["period"] = Words(
            label=_("Period covered"), required=False, initial=pack.topic.period
        )
        for claim in pack.claims:
            self.fields[f"text-{claim.id}"] = Prose(
                label=claim.id, required=False, initial=claim.text
            )
            self.fields[f"type-{claim.id}"] = choice(
                labels.CLAIM_TYPES, label=_("Type of %s") % claim.id, initial=claim.type
            )
        self.fields["more"] = Lines(label=_("More claims, one to a line"))
        self.fields["constraints"] = Lines(
            label=_("Constraints on sources, one to a line"),
            help_text=constraints.FORMS,
            initial=pack.constraints,
        )
        self.fields["polarized"] = forms.BooleanField(
            label=_("Opinion is sharply divided, so ask for more sources"),
            required=False,
            initial=POLARIZED in pack.risk_flags,
        )

    def save(self, **step: Any) -> Check:
        typed, old = self.cleaned_data, self.content.pack
        pack, taken = old.to_json(), {claim.id for claim in old.claims}
        pack["topic"]["title"] = typed["title"]
        pack["constraints"] = typed["constraints"]
        if "period" in self.changed_data:
            pack["topic"]["time_window"] = typed["period"]
        if "polarized" in self.changed_data:
            others = [flag for flag in old.risk_flags if flag != POLARIZED]
            pack["risk_flags"] = [*others, POLARIZED] if typed["polarized"] else others
        free = (key for n in count(len(taken) + 1) if (key := f"C{n}") not in taken)
        pack["claims"] = [
            {"id": claim.id, "text": text, "type": typed[f"type-{claim.id}"]}
            for claim in old.claims
            if (text := typed[f"text-{claim.id}"])
        ] + [{"id": next(free), "text": text} for text in typed["more"]]
        return services.replan(**step, pack=read_pack(pack))


class EffortForm(StepForm):
    name = "effort"

    def build(self) -> None:
        content = self.content
        self.fields["effort"] = _effort(content.effort)
        if claims := [(c.id, c.text) for c in content.pack.claims if c.type in EVENT_TYPES]:
            self.fields["events"] = forms.MultipleChoiceField(
                label=_("Claims that only ask whether something happened"),
                help_text=_("Several independent reports can then stand in for S or A sources."),
                choices=claims,
                initial=list(content.events),
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def save(self, **step: Any) -> Check:
        typed = self.cleaned_data
        check = editing.set_effort(**step, effort=typed["effort"])
        step |= {"check": check, "revision": check.newest.number}
        return editing.set_events(**step, claims=typed.get("events", ()))


class PreferredSources(Lines):
    def clean(self, value: Any) -> Any:
        matches = [re.fullmatch(r"(T[123])[ :]+(.+)", line) for line in super().clean(value)]
        if not all(matches):
            raise forms.ValidationError(_("Start each line with T1, T2 or T3, then a space."))
        return [{"tier": match[1], "source_class": match[2]} for match in matches if match]


def _item_fields(item: DataItem) -> dict[str, forms.Field]:
    preferred = [f"{source.tier} {source.source_class}" for source in item.preferred_sources]
    bar = item.min_quality_bar
    return {
        "description": Prose(label=_("What to find"), required=False, initial=item.description),
        "target_entity": Words(
            label=_("Whom or what it is about"), required=False, initial=item.target_entity
        ),
        "time_range": Words(label=_("Period covered"), required=False, initial=item.time_range),
        "preferred_sources": PreferredSources(label=_("Preferred sources"), initial=preferred),
        "acceptance_criteria": Lines(label=_("Accepted when"), initial=item.acceptance_criteria),
        "must_have": Lines(label=_("A source must have"), initial=bar.must_have),
        "disallow": Lines(label=_("Not accepted"), initial=bar.disallow),
        "failure_mode": Prose(
            label=_("If it isn't found"), required=False, initial=item.failure_mode
        ),
    }


class PlanForm(StepForm):
    name = "plan"

    def build(self) -> None:
        plan = self.content.plan
        self.planned = plan.requirements if plan else ()
        self.items = {item.item_id: item for r in self.planned for item in r.data_items}
        self.fields["decision_target"] = Prose(
            label=_("The one question to settle"),
            required=False,
            initial=plan.objective.decision_target if plan else "",
        )
        self.fields["stop_conditions"] = Lines(
            label=_("When to stop"), initial=plan.stop_conditions if plan else ()
        )
        for key, item in self.items.items():
            self.fields |= {f"{key}-{name}": field for name, field in _item_fields(item).items()}
        for requirement in self.planned:
            self.fields[f"new-{requirement.req_id}"] = Words(
                label=_("Another thing to find"), required=False
            )
        for at, question in enumerate(self.content.sub_questions):
            self.fields[f"keywords-{at}"] = Lines(label=question.text, initial=question.keywords)

    def requirements(self) -> Iterator[tuple[Requirement, list[Any], forms.BoundField]]:
        for requirement in self.planned:
            items = [
                (item, [self[f"{item.item_id}-{name}"] for name in _item_fields(item)])
                for item in requirement.data_items
            ]
            yield requirement, items, self[f"new-{requirement.req_id}"]

    def keywords(self) -> list[forms.BoundField]:
        return [self[f"keywords-{at}"] for at in range(len(self.content.sub_questions))]

    def save(self, **step: Any) -> Check:
        typed = self.cleaned_data
        items = {
            key: {name: typed[f"{key}-{name}"] for name in _item_fields(item)}
            for key, item in self.items.items()
        }
        return services.edit_plan(
            **step,
            decision_target=typed["decision_target"],
            stop_conditions=typed["stop_conditions"],
            items={key: item if item["description"] else None for key, item in items.items()},
            new_items={r.req_id: typed[f"new-{r.req_id}"] for r in self.planned},
            keywords={at: typed[field.name] for at, field in enumerate(self.keywords())},
        )
