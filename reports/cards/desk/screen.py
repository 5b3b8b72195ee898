"""What a deck's screen shows."""

from typing import Any

from django.contrib.auth.models import User

from reports.cards.content import Content
from reports.cards.desk.forms import DeckForm, SignOffForm
from reports.cards.editing import quotations_for
from reports.cards.entities.classify import entities_of
from reports.cards.entities.signoff import needed
from reports.cards.gates.approval import failures
from reports.cards.models import Deck
from reports.cards.rendering.export import missing_glyphs
from reports.cards.unconfirmed import unconfirmed
from reports.publishing import building
from reports.publishing.drawing.fonts import NoFont, fonts
from reports.publishing.redaction import labelled
from reports.review import roles


def deck_page(deck: Deck, user: User, refused: object) -> dict[str, Any]:
    content = deck.content
    shown = building.preview(deck)[0].content
    can_edit = deck.is_open and user.has_perm(roles.EDIT)
    form, unplaced = _form(deck, content, refused, can_edit)
    about = _about(deck, content, user, refused)
    if isinstance(refused, SignOffForm) and not about["sign_off"] and refused["reason"].value():
        unplaced = [refused["reason"].value()]
    found = failures(content, deck.source) if deck.is_open else []
    doubts = unconfirmed(content, deck.source) if deck.is_waiting else []
    return {
        "content": content,
        "form": form,
        "has_edits": isinstance(refused, DeckForm) and refused.has_changed(),
        "slides": [
            {
                "form": boxes,
                "alt": labelled(slide.full_alt),
                "shown": slide,
                "unconfirmed": next((each for each in doubts if each.slide == index), None),
                "alone": shown.model_copy(update={"slides": (slide,)}),  # to draw it as HTML
                "failures": [failure for failure in found if failure.slide == index],
            }
            for index, (boxes, slide) in enumerate(zip(form.slides, shown.slides, strict=True))
        ],
        "failures": found,
        "unconfirmed": doubts,
        "lacks": " ".join(map(str, found)),
        "no_font": _no_font(),
        "missing_glyphs": missing_glyphs(shown),
        "unplaced": unplaced,
        **about,
    }


def _form(
    deck: Deck, content: Content, refused: object, can_edit: bool
) -> tuple[DeckForm, list[str]]:
    """The form, holding whatever was refused, and the typed words that it has no box for."""
    form = DeckForm(content, quotations_for(deck, content))
    if not isinstance(refused, DeckForm):
        return form, []
    if not can_edit:
        return form, refused.typed()
    if refused.content == content:
        return refused, []
    return form, refused.lay_over(form)


def _about(deck: Deck, content: Content, user: User, refused: object) -> dict[str, Any]:
    """Who the deck is about, subjects first, and the form that signs them off."""
    unsigned = [entity.name for entity in needed(content)]
    signed = {sign_off.entity: sign_off for sign_off in content.sign_offs}
    entities = sorted(entities_of(content), key=lambda entity: entity.role != "SUBJECT")
    offered = unsigned and deck.is_open and user.has_perm(roles.DECIDE)
    typed = refused if isinstance(refused, SignOffForm) else None
    return {
        "entities": [(entity, signed.get(entity.name)) for entity in entities],
        "unsigned": unsigned,
        "sign_off": offered and (typed or SignOffForm()),
    }


def _no_font() -> str:
    try:
        fonts()
    except NoFont as refusal:
        return str(refusal)
    return ""
