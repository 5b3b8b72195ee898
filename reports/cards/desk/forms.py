"""The forms of a deck's screen. The services decide what is missing or wrong."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.models import User
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from reports.cards import editing
from reports.cards.content import MAX_SLIDES, Content, DeckType, Quotation, Slide
from reports.cards.models import Deck
from reports.cards.rendering.wording import in_marks
from reports.review.fields import Boxes, Prose, Words
from reports.review.forms import NoteField, PanelForm
from reports.review.models import Document

WORDS = ("heading", "text", "quotation", "alt", "visual_hint")


class SlideForm(Boxes):
    """One slide, or without `slide` the room for a new one."""

    heading = Prose(label=pgettext_lazy("slide", "Heading"), required=False)
    text = Prose(label=pgettext_lazy("slide", "Text"), required=False)
    quotation = forms.CharField(
        label=pgettext_lazy("slide", "Quotation"),
        required=False,
        widget=forms.Select({"lang": "ko"}),
    )
    alt = Prose(
        label=_("Alt text"),
        required=False,
        help_text=_("For readers who can't see the image. Left empty, it is the slide's words."),
    )
    visual_hint = Prose(
        label=_("Visual hint"),
        required=False,
        help_text=_("A note to a designer. Readers don't see it."),
    )
    remove = forms.BooleanField(label=_("Remove this slide"), required=False)

    def __init__(
        self,
        data: QueryDict | None,
        prefix: str,
        slide: Slide | None,
        content: Content,
        quotations: Mapping[str, Quotation],
    ) -> None:
        initial = asdict(editing.SlideEdit.of(slide, content)) if slide else {}
        super().__init__(data, prefix=prefix, initial=initial, label_suffix="")
        self.slide = slide
        if slide and not initial["alt"]:
            self.fields["alt"].widget.attrs["placeholder"] = slide.alt
        is_body = slide is None or slide.role == "body"
        is_chosen = is_body and not (slide and slide.keeps_quotation)
        if is_chosen and (quotations or self["quotation"].data):
            choices = [(id, f"{q.credit} {in_marks(q.text)}") for id, q in quotations.items()]
            self.fields["quotation"].widget.choices = [("", _("No quotation")), *choices]
        else:
            del self.fields["quotation"]
        if not (slide and is_body) or slide.is_required:
            del self.fields["remove"]
        if slide and slide.is_fixed:
            del self.fields["heading"], self.fields["text"]

    @property
    def is_filled(self) -> bool:
        return any(field.value() for field in self)

    def edit(self) -> editing.SlideEdit:
        given = {**self.initial, **self.cleaned_data}  # what has no box stays as it is
        words = {name: given.get(name, "") for name in WORDS}
        return editing.SlideEdit(**words, id=self.slide.id if self.slide else "")


class DeckForm(Boxes):
    """The whole of one revision, so that one save keeps what was typed on every slide."""

    anchor = "slides"

    qr_url = Words(label=_("QR code's address"), required=False)
    lifetime_hours = forms.IntegerField(label=_("Lifetime in hours"), required=False)
    move = forms.RegexField(r"^[0-9]-[0-9]$", required=False)  # the pressed button: from, to

    def __init__(
        self, content: Content, quotations: Mapping[str, Quotation], data: QueryDict | None = None
    ) -> None:
        initial = {"qr_url": content.qr_url, "lifetime_hours": content.lifetime_hours}
        super().__init__(data, initial=initial, auto_id="deck-%s", label_suffix="")
        self.content = content
        self.slides = [
            SlideForm(data, f"slide{number}", slide, content, quotations)
            for number, slide in enumerate(content.slides, 1)
        ]
        self.new = SlideForm(data, "new", None, content, quotations)
        self.has_room = len(content.slides) < MAX_SLIDES
        self.fields["qr_url"].help_text = _(
            "Empty means no QR code. It may point only at a host that the newsroom allows."
        )
        self.fields["lifetime_hours"].help_text = (
            _("After this it shows as dated. Empty means %d hours.")
            % settings.CRCHECK_CARD_LIFETIME_HOURS
        )
        if content.type == DeckType.EVERGREEN:
            del self.fields["lifetime_hours"]

    def is_valid(self) -> bool:
        return all([super().is_valid(), *(form.is_valid() for form in (*self.slides, self.new))])

    def has_changed(self) -> bool:
        return any(form.changed_data for form in (*self.slides, self.new, self))

    def save(self, *, deck: Deck, actor: User, revision: int, reason: str) -> Deck:
        given, slides = self.cleaned_data, list(self.slides)
        if given["move"]:
            start, end = map(int, given["move"].split("-"))
            if min(start, end) > 0 and max(start, end) < len(slides) - 1:
                slides.insert(end, slides.pop(start))
        if self.new.has_changed():
            slides.insert(-1, self.new)
        return editing.edit_deck(
            deck=deck,
            actor=actor,
            revision=revision,
            slides=[form.edit() for form in slides if not form.cleaned_data.get("remove")],
            qr_url=given["qr_url"],
            lifetime_hours=given.get("lifetime_hours"),
            reason=reason,
        )

    def lay_over(self, newer: "DeckForm") -> list[str]:
        """Copy the typed changes into a newer revision's form, so that saving it undoes nobody's
        work. Returns the words that have no place there."""
        pairs: list[tuple[Boxes, Boxes | None]] = [(self, newer), (self.new, newer.new)]
        pairs += [(form, self._successor(form, newer)) for form in self.slides]
        unplaced = []
        for typed, target in pairs:
            if target:
                target.initial = {**target.initial, **typed.changes()}
            else:
                unplaced += written(typed.changes())
        return unplaced

    def _successor(self, form: SlideForm, newer: "DeckForm") -> SlideForm | None:
        """The same slide after a colleague's edit, which may have moved or reworded it."""
        for names in (("heading", "text"), ("id",), ("heading",), ("text",)):
            ours, theirs = (
                [f for f in deck.slides if _agree(f.slide, form.slide, names)]
                for deck in (self, newer)
            )
            if len(ours) == len(theirs) == 1 and (names != ("id",) or theirs[0].initial["id"]):
                return theirs[0]
        return None

    def typed(self) -> list[str]:
        return [text for form in (*self.slides, self.new, self) for text in written(form.changes())]


def _agree(one: Slide | None, other: Slide | None, names: tuple[str, ...]) -> bool:
    return all(getattr(one, name) == getattr(other, name) for name in ("role", *names))


def written(changes: Mapping[str, Any]) -> list[str]:
    """The words among a form's changes, without the choices and the buttons."""
    chosen = ("quotation", "remove", "move")
    return [text for name, text in changes.items() if text and name not in chosen]


class SignOffForm(PanelForm):
    anchor = "entities"

    revision = forms.IntegerField(widget=forms.HiddenInput)
    names = forms.Field(widget=forms.CheckboxSelectMultiple, required=False)
    reason = NoteField(label=_("Why this deck may be about them"), required=False)


class EvergreenForm(PanelForm):
    intro = _(
        "A media-literacy deck has no source and never becomes dated. "
        "For any other deck, open a published report, check or story."
    )
    button = _("Start the deck")

    title = Words(label=_("Heading of the cover"))
    subtitle = Prose(label=_("Text of the cover"), required=False)
    heading = Words(label=_("Heading of the first tip"))
    text = Prose(
        label=_("Text of the first tip"), help_text=_("You add more slides on the next screen.")
    )

    def save(self, actor: User) -> Deck:
        given = self.cleaned_data
        cover = editing.SlideEdit(given["title"], given["subtitle"])
        tip = editing.SlideEdit(given["heading"], given["text"])
        return editing.write_evergreen(actor=actor, slides=[cover, tip])


class MakeForm(forms.Form):
    source = forms.ModelChoiceField(Document.objects.all())
