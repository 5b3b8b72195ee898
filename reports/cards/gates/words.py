"""The gates that read a slide's words. Each yields a message for what it finds."""

import re

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.korean.personal import personal_spans
from crcheck.korean.shingles import shingles
from crcheck.korean.text import normalise
from ethics.prose import without_quotations
from reports.cards.content import DeckType
from reports.cards.facts import unlocked
from reports.cards.gates.advice import find_advice
from reports.cards.gates.injection import find_link, find_order
from reports.cards.gates.reading import Basis, Messages, Words
from reports.cards.spelling import plain, squeezed
from reports.stories.content import Content as StoryContent
from reports.stories.models import Story
from reports.stories.verification import wording_faults

MAX_COPIED = 0.6  # of a slide's shingles, in any one source

_RATE = re.compile(r"(?P<of>\d건 (?:중|가운데) [\d,]+건 ?\([<>]?)?(?P<rate>\d[\d.]* ?(?:%|퍼센트))")
_RANKING = re.compile(
    r"최악|꼴찌|워스트|랭킹|(?<![\d.])\d+위(?![원험반])"
    r"|(?:가장|제일) [^.\n]{0,15}?(?:언론사|매체|신문사|방송사)"
)


def facts(words: Words, basis: Basis) -> Messages:
    for text in words.own:
        for fact in unlocked(text, basis.content.facts):
            yield _("“%s” isn't among the source's numbers, dates and names.") % fact


def copying(words: Words, basis: Basis) -> Messages:
    for text in words.own:
        # The source's title names the event, as the articles must too.
        lines = [line for line in text.splitlines() if line not in basis.material.headlines]
        ours = shingles(squeezed("".join(lines)))
        for credit, theirs in basis.originals if ours else ():
            if (share := len(ours & theirs) / len(ours)) > MAX_COPIED:
                yield _(
                    "%(percent)d%% of “%(words)s” is copied from %(source)s. Use your own words."
                ) % {
                    "percent": round(share * 100),
                    "words": " ".join(text.split()),
                    "source": credit.outlet or credit.domain or credit.id,
                }
                return


def quotations(words: Words, basis: Basis) -> Messages:
    for text in words.own:
        try:
            without_quotations(text, [basis.material.text])
            without_quotations(text, basis.quotable)
        except BadInput as error:
            yield str(error)


def rates(words: Words, basis: Basis) -> Messages:
    for line in _added_to_a_monitor(words, basis):
        for match in _RATE.finditer(line):
            if not match["of"]:
                text = _("“%s” needs its denominator. Write it as the monitor does: ○건 중 ○건.")
                yield text % match["rate"]


def rankings(words: Words, basis: Basis) -> Messages:
    for line in _added_to_a_monitor(words, basis):
        if match := _RANKING.search(line):
            yield _("“%s” reads like a ranking, and a monitor ranks no outlet.") % match[0]


def _added_to_a_monitor(words: Words, basis: Basis) -> list[str]:
    """Not its approved title, nor an outlet's answer, which may say anything."""
    if basis.material.type != DeckType.MONITOR:
        return []
    return [
        line for line in words.own[0].splitlines() if line not in normalise(basis.material.text)
    ]


def masked(words: Words, basis: Basis) -> Messages:
    for hidden in basis.hidden:
        if hidden in words.maskable:
            yield _("The source hides “%s” from its readers.") % hidden


def wording(words: Words, basis: Basis) -> Messages:
    if isinstance(basis.source, Story):
        state = basis.source.live_content.state
        for line in (line for text in words.own for line in text.splitlines()):
            for fault in wording_faults(
                StoryContent(engine="", title=line, state=state, sources=())
            ):
                yield f"“{fault.words}”: {fault.message}"


def smuggling(words: Words, basis: Basis) -> Messages:
    domains = {plain(name) for c in basis.content.credits for name in (c.domain, c.outlet)}
    for text in words.own:
        if link := find_link(text, domains=domains):
            yield _("“%s” is an address. Only the list of sources and the QR code may link.") % link
        if order := find_order(text):
            yield _("“%s” reads like an instruction that came from an article.") % order


def personal(words: Words) -> Messages:
    found: dict[str, str] = {}
    for text in map(normalise, (*words.written, words.quotation)):
        # Also with the blanks taken out of numbers and e-mail addresses.
        for form in (text, re.sub(r"(?<=[\d@-]) +(?=[\d@-])|(?<=@) +| +(?=@)", "", text)):
            for start, end in personal_spans(form):
                found.setdefault(squeezed(form[start:end]), form[start:end])
    yield from (_("“%s” is personal data.") % data for data in found.values())


def advice(words: Words) -> Messages:
    if clause := next(filter(None, map(find_advice, words.own)), ""):
        yield _("“%s” is financial advice.") % clause
