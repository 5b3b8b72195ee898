"""The gates: all that stands between a well-formed deck and its approval."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from ethics.prose import without_quotations, without_statutes
from reports.cards.content import Content, DeckType
from reports.cards.drafting.material import Material, material_of, outdated
from reports.cards.entities import signoff
from reports.cards.gates import meaning, qr, released, words
from reports.cards.gates.reading import Basis, Words
from reports.review.models import Document
from reports.stories.diversity import ENOUGH

_ON_EVERY_DECK = {"personal": words.personal, "advice": words.advice}
_AGAINST_THE_SOURCE = {
    "facts": words.facts,
    "copying": words.copying,
    "quotation": words.quotations,
    "verdict": meaning.verdicts,
    "stage": meaning.stages,
    "caveat": meaning.caveats,
    "reversal": meaning.reversals,
    "speaker": meaning.speakers,
    "rate": words.rates,
    "ranking": words.rankings,
    "masked": words.masked,
    "wording": words.wording,
    "smuggling": words.smuggling,
}
# A correction's note may name the error, so it needn't agree with the source.
_ON_A_NOTE = {*_ON_EVERY_DECK, "ranking", "masked", "wording", "smuggling"}


@dataclass(frozen=True)
class Failure:
    gate: str
    slide: int | None  # an index into the slides; None for the deck as a whole
    message: str
    fixable: bool  # whether rewriting the slides can help

    def __str__(self) -> str:
        if self.slide is None:
            return self.message
        return f"{_('Slide %d') % (self.slide + 1)}: {self.message}"


def failures(content: Content, source: Document | None) -> list[Failure]:
    """Why the deck can't be approved now. The answer follows the source and the watch list."""
    found = []
    slides = [Words.of(slide, content.credits) for slide in content.slides]
    basis = None
    if problem := source_problem(content, source):
        found.append(Failure("source", None, problem, fixable=False))
    elif source:
        source = source.specific()
        basis = Basis(content, source, material_of(source), slides)
    for at, slide in enumerate(slides):
        found += [Failure(gate, at, message, fixable=True) for gate, message in _read(slide, basis)]
    found += [Failure(gate, None, text, fixable=False) for gate, text in _whole(content, basis)]
    if any(failure.gate == "source" for failure in found):
        # Its words were true when they were drafted, and only a new draft will help.
        found = [failure for failure in found if failure.gate not in ("reversal", "caveat")]
    return list(dict.fromkeys(found))  # an alt text repeats its slide's faults


def source_problem(content: Content, source: Document | None) -> str:
    """Why the deck no longer retells what readers see, if it doesn't."""
    if source is None and content.type == DeckType.EVERGREEN:
        return ""
    if source is None or source.live is None or not source.is_public:
        return _("What this deck was made from is no longer public.")
    if source.live.number != content.source_revision:
        return _("What this deck was made from has been corrected since. Draft the deck again.")
    return outdated(source)


def require_passed(content: Content, source: Document | None) -> None:
    if found := failures(content, source):
        raise BadInput(" ".join(map(str, found)))


def verify_note(note: str, *, newest: Content, live: Content, source: Document | None) -> None:
    """A correction's note is public. It may repeat, and quote, what the deck used to say."""
    slides = [slide for content in (newest, live) for slide in content.slides]
    quotable = [text for s in slides for text in Words.of(s, ()).written]
    quotable += [slide.quotation.text for slide in slides if slide.quotation]
    material = material_of(source) if source and not source_problem(newest, source) else None
    quotable += [material.text] if material else []
    noted = Words(written=(note,), own=(without_quotations(without_statutes(note), quotable),))
    basis = Basis(newest, source.specific(), material, [noted]) if source and material else None
    for gate, message in _read(noted, basis):
        if gate in _ON_A_NOTE:
            raise BadInput(message)


def _read(read: Words, basis: Basis | None) -> Iterator[tuple[str, str]]:
    for name, gate in _ON_EVERY_DECK.items():
        yield from ((name, message) for message in gate(read))
    if basis:
        for name, comparison in _AGAINST_THE_SOURCE.items():
            yield from ((name, message) for message in comparison(read, basis))


def _whole(content: Content, basis: Basis | None) -> Iterator[tuple[str, str]]:
    if basis:
        yield from _caveats(content, basis.material)
    diversity = basis.material.diversity if basis else None
    if diversity is not None and diversity < ENOUGH:
        text = _("The story's source diversity is %(value).2f; cards need %(least).1f or more.")
        yield "diversity", text % {"value": diversity, "least": ENOUGH}
    if content.qr_url and not qr.allowed(content.qr_url):
        yield "qr", _("A QR code must point at an allowed host, over https: %s") % content.qr_url
    if content.degraded:
        yield "degraded", _("The machine gave up on this deck. Mend its slides and save them.")
    for entity in signoff.needed(content):
        yield "sign_off", _("This deck is about %s, so an editor must sign it off.") % entity.name


def _caveats(content: Content, material: Material) -> Iterator[tuple[str, str]]:
    if released.is_overtaken(content, material):
        text = _("An answer, a reply or a claim on the source has changed. Draft the deck again.")
        yield "source", text
    elif released.has_caveats_as_words(content):
        for text in released.missing(content, material):
            yield "caveat", _("This deck must say “%s”. Draft the deck again.") % text
    cover = content.slides[0].full_text
    if any(part.line not in cover for part in material.cover if part.is_essential):
        yield "cover", _("A cover is shared alone, so it must say: %s") % material.warning
