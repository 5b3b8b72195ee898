"""The forms for a check's sources, sentences and verdicts."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from crcheck.jobs.models import Job
from reports.claims import editing, labels, verdicts
from reports.claims.desk.base import StepForm
from reports.claims.models import Check
from reports.claims.research.services import add_source, request_research
from reports.claims.weighing.evidence import pieces_of, source_of
from reports.claims.weighing.weigh import weigh
from reports.review.fields import Lines, Prose, Words, choice

STANCES = {**labels.STANCES, "": labels.UNREAD}


def _stance(**kwargs: Any) -> forms.ChoiceField:
    return choice(STANCES, label=_("Stance on the claim"), required=False, **kwargs)


def _claim(form: StepForm) -> forms.ChoiceField:
    claims = {claim.id: f"{claim.id} {claim.text}" for claim in form.content.pack.claims}
    return choice(claims, label=_("About which claim"))


class ResearchForm(StepForm):
    name = "collection"

    def save(self, **step: Any) -> Job:
        return request_research(step["check"], actor=step["actor"])


class StancesForm(StepForm):
    """All excerpts of all claims, so that reading them takes one save."""

    name = "sources"

    def build(self) -> None:
        for excerpt in self.content.excerpts:
            key = f"{excerpt.claim}-{excerpt.source}"
            self.fields[f"stance-{key}"] = _stance(
                initial=excerpt.stance or "", widget=forms.RadioSelect
            )
            self.fields[f"direct-{key}"] = forms.BooleanField(
                label=_("Speaks of the claim itself"), required=False, initial=excerpt.direct
            )

    def save(self, **step: Any) -> Check:
        readings = []
        for excerpt in self.content.excerpts:
            names = [f"{name}-{excerpt.claim}-{excerpt.source}" for name in ("stance", "direct")]
            if set(names) & set(self.changed_data):
                stance, direct = (self.cleaned_data[name] for name in names)
                readings += [editing.Reading(excerpt.source, excerpt.claim, stance or None, direct)]
        return editing.set_stances(**step, readings=readings)


class AddSourceForm(StepForm):
    name, service = "add", add_source

    url = forms.CharField(label=_("Link to the source"), widget=forms.URLInput)
    title = Words(label=_("Title of the source"), required=False)
    publisher = Words(label=_("Who published it"), required=False)
    byline = Words(label=_("Who wrote it"), required=False)
    published = forms.DateField(
        label=_("When it was published"), required=False, widget=forms.DateInput({"type": "date"})
    )
    text = Prose(
        label=_("The source's text"),
        required=False,
        help_text=_("Leave it empty to have the link fetched."),
    )
    excerpt = Prose(
        label=_("Excerpt, word for word"),
        required=False,
        help_text=_("Leave it empty to take the sentences that best match the claim."),
    )

    def build(self) -> None:
        self.fields |= {"claim": _claim(self), "stance": _stance(initial="")}
        kinds = {"": _("As the domain table has it"), **labels.KINDS}
        self.fields["kind"] = choice(kinds, label=_("Kind of source"), required=False)
        self.fields["direct"] = forms.BooleanField(
            label=_("Speaks of the claim itself"), required=False
        )


class SourceStepForm(StepForm):
    """It stands on the page of the source that is its subject."""

    subject_is = "source"


class ExcerptForm(SourceStepForm):
    name, service = "excerpt", editing.set_excerpt

    words = Prose(
        label=_("Excerpt, word for word"),
        help_text=_("Select it in the text. It replaces this source's excerpt on that claim."),
    )

    def build(self) -> None:
        self.fields |= {"claim": _claim(self), "stance": _stance(initial="")}


class ClassifyForm(SourceStepForm):
    name, service = "classify", editing.edit_source

    def build(self) -> None:
        source = source_of(self.content, self.subject)
        self.fields |= {
            "tier": choice(labels.TIERS, label=_("Tier of the source"), initial=source.tier),
            "kind": choice(labels.KINDS, label=_("Kind of source"), initial=source.kind),
            "owner": Words(label=_("Who owns it"), required=False, initial=source.owner),
            "origins": Lines(
                label=_("What it goes back to"),
                initial=source.origins,
                help_text=_("One to a line: a source's id such as S1, or the release's name."),
            ),
            "reposted": forms.BooleanField(
                label=labels.EXCLUSIONS["reposted"], required=False, initial=source.reposted
            ),
        }


class AsideForm(SourceStepForm):
    name = "aside"

    def build(self) -> None:
        self.restores = bool(source_of(self.content, self.subject).set_aside)
        self.fields["reason"] = Words(label=_("Reason, for the log"), required=not self.restores)

    def save(self, **step: Any) -> Check:
        service = editing.restore_source if self.restores else editing.set_aside
        return service(**step, source=self.subject, **self.cleaned_data)


class SourcedSentences(Lines):
    def clean(self, value: Any) -> Any:
        matches = [re.fullmatch(r"(.+)\[([^\[\]]+)\]\.?", line) for line in super().clean(value)]
        if not all(matches):
            raise forms.ValidationError(_("End each line with its sources, such as [S1, S2]."))
        return [(m[1].strip(), re.findall(r"\w+", m[2].upper())) for m in matches if m]


class SentencesForm(StepForm):
    name, service, subject_is = "sentences", editing.set_sentences, "claim"

    def build(self) -> None:
        ours = [s for s in self.content.sentences if s.claim == self.subject]
        self.fields["sentences"] = SourcedSentences(
            label=_("Sentences for readers, one to a line"),
            help_text=_("End each line with its sources, such as [S1, S2]."),
            initial=[f"{s.text} [{', '.join(s.sources)}]" for s in ours],
        )


class VerdictForm(StepForm):
    name, service, subject_is = "verdict", verdicts.set_verdict, "claim"

    def build(self) -> None:
        self.weighing = weigh(self.content, self.subject)
        ruling = next((r for r in self.content.rulings if r.claim == self.subject), None)
        self.confirms = any(
            p.excerpt.stance_by == "machine" for p in pieces_of(self.content, self.subject)
        )
        self.fields["verdict"] = choice(labels.VERDICTS, initial=ruling and ruling.verdict)
        self.fields["note"] = Prose(
            label=_("Why, for readers"),
            help_text=_("It stands on the public page, beside the verdict."),
            initial=ruling and ruling.verdict and ruling.note,
        )

    def options(self) -> list[tuple[str, Any, str]]:
        """Each verdict that this type of claim takes, and what bars it."""
        weighing = self.weighing
        return [(v, labels.VERDICTS[v], weighing.why_not(v)) for v in weighing.verdicts]


class LiftForm(StepForm):
    """For a verdict that readers have seen."""

    name, service, subject_is = "lift", verdicts.lift_verdict, "claim"

    def build(self) -> None:
        lifts = (r for r in self.content.rulings if r.claim == self.subject and not r.verdict)
        self.fields["note"] = Prose(
            label=_("Why it is lifted"),
            help_text=_(
                "Once the correction is approved, readers get this note and the cross-check in"
                " place of a verdict. The former verdict stays in the history."
            ),
            initial=next((lift.note for lift in lifts), ""),
        )


class ClearForm(StepForm):
    """For one that they haven't."""

    name, service, subject_is = "clear", verdicts.clear_verdict, "claim"

    reason = Words(
        label=_("Reason, for the log"),
        help_text=_("The claim then needs a new verdict before the check can be approved."),
        required=False,
    )
