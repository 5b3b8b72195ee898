"""Decks from before slides had locked parts. Their caveats are words, which must be there."""

from collections.abc import Iterator

from reports.cards.content import Content, DeckType, Slide
from reports.cards.drafting import layout, rules
from reports.cards.drafting.material import Material
from reports.cards.drafting.material.base import DISPUTED
from reports.cards.spelling import squeezed


def has_caveats_as_words(content: Content) -> bool:
    return bool(content.caveats) and not content.topics


def is_overtaken(content: Content, material: Material) -> bool:
    """Whether an answer, a reply or a claim on the source has changed since the draft."""
    if not has_caveats_as_words(content) or content.type == DeckType.AUDIT:
        return content.caveats not in {"", material.caveats}
    # Their digest covers sentences that are now data. Only a dispute changes without a revision.
    said = [slide.text for slide in content.slides if slide.heading == DISPUTED]
    return said != ["\n".join(p.lines) for p in material.points if p.heading == DISPUTED]


def missing(content: Content, material: Material) -> Iterator[str]:
    """The caveats that the deck doesn't say, and the verdicts that aren't over their claims."""
    said = squeezed("".join(slide.text for slide in content.slides))
    for wanted in (layout.slide_of(point) for point in rules.chosen(material) if point.caveat):
        if verdicts := [part.line for part in wanted.locked if part.kind == "verdict"]:
            if not any(s.heading in verdicts and _states(s, wanted) for s in content.slides):
                yield f"{wanted.heading}, {verdicts[0]}"
        else:
            essential = (part.text for part in wanted.locked if part.is_essential)
            yield from (text for text in essential if squeezed(text) not in said)


def _states(slide: Slide, wanted: Slide) -> bool:
    if wanted.quotation:
        return slide.quotation is not None and slide.quotation.text == wanted.quotation.text
    return all(part.text in slide.text for part in wanted.locked if part.kind == "claim")
