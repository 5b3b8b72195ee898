"""People's changes to a deck. What fails a gate is saved too: the gates hold back its approval."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Self

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.history.changes import System
from crcheck.korean.text import normalise
from reports.cards import locks, starter
from reports.cards.content import BY_HAND, Content, DeckType, Quotation, Slide
from reports.cards.drafting import layout
from reports.cards.drafting.material import material_of
from reports.cards.models import Deck
from reports.review import roles, workflow

MAX_LIFETIME_HOURS = 365 * 24
MAX_ADDRESS, MAX_REASON = 300, 1000

_PLAIN = "그림 없는 단색 바탕"
_UNCHANGED: Any = object()


@dataclass(frozen=True)
class SlideEdit:
    """A slide as a person gives it. Its role follows from its place."""

    heading: str
    text: str = ""
    quotation: str = ""  # an id from `quotations_for`
    alt: str = ""  # empty: composed from the slide's words
    visual_hint: str = ""
    id: str | None = None  # of the slide that it edits. Empty: a new one. None: known by its words

    @classmethod
    def of(cls, slide: Slide, content: Content) -> Self:
        quotation = quotation_id(slide.quotation) if slide.quotation else ""
        alt = "" if slide.alt == layout.composed_alt(slide, content.credits) else slide.alt
        return cls(slide.heading, slide.text, quotation, alt, slide.visual_hint, slide.id)


def quotation_id(quotation: Quotation) -> str:
    """Taken from the words, so that it can't come to mean others when the source is corrected."""
    return sha256(f"{quotation.credit}\n{quotation.text}".encode()).hexdigest()[:12]


def quotations_for(deck: Deck, content: Content) -> dict[str, Quotation]:
    """What its slides may quote, by id: what they do quote, and what the source offers."""
    found = [slide.quotation for slide in content.slides if slide.quotation]
    if deck.source and deck.source.is_public:
        material = material_of(deck.source)
        credited = {credit.id for credit in content.credits if credit in material.credits}
        found += [quotation for quotation in material.quotations if quotation.credit in credited]
    offered: dict[str, Quotation] = {}
    for quotation in found:
        offered.setdefault(quotation_id(quotation), quotation)
    return offered


def edit_deck(
    deck: Deck,
    *,
    actor: User,
    revision: int,
    slides: Sequence[SlideEdit] | None = None,
    qr_url: str | None = None,
    lifetime_hours: int | None = _UNCHANGED,
    reason: str = "",
) -> Deck:
    """Change what is given. `slides` replaces them all, from the cover to the sources."""
    roles.require(actor, roles.EDIT)
    deck = Deck.objects.select_related("latest", "source").get(pk=deck.pk)
    workflow.require_current(deck, revision)
    content = deck.content
    changes: dict[str, Any] = {}
    if slides is not None:
        changes["slides"] = _slides(slides, content, quotations_for(deck, content))
    if qr_url is not None:
        changes["qr_url"] = _within(qr_url, MAX_ADDRESS, _("QR code's address"))
    if lifetime_hours is not _UNCHANGED:
        changes["lifetime_hours"] = _lifetime(lifetime_hours, content)
    return workflow.edit(
        deck,
        content=content.model_copy(update=changes).to_json(),
        actor=actor,
        revision=revision,
        reason=_within(reason, MAX_REASON, _("Reason for the log")) or "카드뉴스 수정",
    )


@transaction.atomic
def write_evergreen(*, actor: User, slides: Sequence[SlideEdit]) -> Deck:
    """A media-literacy deck of this cover and these tips. The last slide is added."""
    roles.require(actor, roles.EDIT)
    # A first revision is the machine's, so it is only a frame and the words are the writer's edit.
    last = layout.sources(starter.NOTICE, ())
    frame = (layout.cover("새 카드뉴스", ""), layout.body("제목", "내용", _PLAIN), last)
    content = Content(engine=BY_HAND, type=DeckType.EVERGREEN, slides=frame)
    deck = workflow.draft(
        Deck(type=content.type),
        content=content.to_json(),
        actor=System("card desk"),
        reason=f"빈 카드뉴스 준비(요청: {actor.get_username()})",
    )
    slides = [*slides, SlideEdit.of(last, content)]
    return edit_deck(deck=deck, actor=actor, revision=1, slides=slides, reason="카드뉴스 작성")


def _slides(
    edits: Sequence[SlideEdit], content: Content, quotations: dict[str, Quotation]
) -> tuple[Slide, ...]:
    # A composed alt text that is sent back with new words would go on saying the old ones.
    composed = {layout.composed_alt(slide, content.credits) for slide in content.slides}
    slides: list[Slide] = []
    for number, (edit, old) in enumerate(zip(edits, _edited(edits, content), strict=True), 1):
        if edit.quotation and edit.quotation not in quotations:
            raise BadInput(_("Slide %d: choose its quotation from the source's.") % number)
        if edit.quotation and number in (1, len(edits)):
            raise BadInput(_("The cover and the last slide can't hold a quotation."))
        kept = old.quotation if old and old.keeps_quotation else None
        alt = normalise(edit.alt)
        slide = Slide(
            role="cover" if number == 1 else "sources" if number == len(edits) else "body",
            heading=normalise(edit.heading),
            text=_free_text(edit, old),
            quotation=quotations.get(edit.quotation, kept),
            alt="" if alt in composed else old.alt if old and alt == old.full_alt else alt,
            visual_hint=normalise(edit.visual_hint) or _PLAIN,
            **({name: getattr(old, name) for name in locks.SERVERS} if old else {}),
        )
        if slide.role == "sources":
            slide = slide.model_copy(update={"locked": layout.omission(content.topics, slides)})
        alt = slide.alt or layout.composed_alt(slide, content.credits)
        slides.append(slide.model_copy(update={"alt": alt}))
    return tuple(slides)


def _edited(edits: Sequence[SlideEdit], content: Content) -> list[Slide | None]:
    """For each edit, the slide whose server-set parts it keeps."""
    waiting = {slide.id: slide for slide in content.slides[1:-1] if slide.id}
    found = {len(edits) - 1: content.slides[-1], 0: content.slides[0]}
    bodies = list(enumerate(edits))[1:-1]
    for at, edit in bodies:
        if edit.id:
            if edit.id not in waiting:
                raise BadInput(_("Slide %d: its id is unknown, or is used twice.") % (at + 1))
            found[at] = waiting.pop(edit.id)
    # A program may send no ids. The text comes first, since it belongs with what the server set.
    clues: list[Callable[[SlideEdit, Slide], bool]] = [
        lambda edit, old: normalise(edit.text) in {old.text, old.full_text} - {""},
        lambda edit, old: normalise(edit.heading) == old.heading,
        lambda edit, old: bool(old.quotation and edit.quotation == quotation_id(old.quotation)),
    ]
    for is_same in clues:
        for at, edit in bodies:
            same = [old for old in waiting.values() if is_same(edit, old)]
            if edit.id is None and at not in found and len(same) == 1:
                found[at] = waiting.pop(same[0].id)
    for at, edit in bodies if len(edits) == len(content.slides) else ():
        old = content.slides[at]
        if edit.id is None and at not in found and old.id in waiting and old.is_required:
            found[at] = waiting.pop(old.id)
    return [found.get(at) for at in range(len(edits))]


def _free_text(edit: SlideEdit, old: Slide | None) -> str:
    """The API's `text` ends with what the server set, and may come back with it."""
    set_lines = "\n".join(old.set_lines if old else ()).splitlines()
    lines = normalise(edit.text).split("\n")
    return "\n".join(line for line in lines if line not in set_lines).strip()


def _lifetime(hours: int | None, content: Content) -> int | None:
    if hours is not None and content.type == DeckType.EVERGREEN:
        raise BadInput(_("A media-literacy deck never becomes dated, so it has no lifetime."))
    if hours is not None and not 1 <= hours <= MAX_LIFETIME_HOURS:
        raise BadInput(_("The lifetime must be from 1 to %d hours.") % MAX_LIFETIME_HOURS)
    return hours


def _within(text: str, limit: int, name: str) -> str:
    if len(text := normalise(text)) > limit:
        raise BadInput(
            _("%(name)s: at most %(limit)d characters.") % {"name": name, "limit": limit}
        )
    return text
