"""What a button on the review screen does to the worksheet. No revision is saved."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.korean.article import Span, parse_article
from crcheck.korean.genre import read_genre
from crcheck.korean.text import normalise
from criteria.library import load_library
from ethics.citations import current_provision
from reports.audits.composing import complete
from reports.audits.content import Evidence, Finding
from reports.audits.desk.worksheet import Card, Worksheet, read_span, span_of
from reports.audits.drafting.pipeline import MAX_EVIDENCE
from reports.audits.editing import MAX_PASSAGE, edited
from reports.audits.findings import Text, cite, make_finding, quote
from reports.audits.models import Report
from reports.audits.wording import OF_REPORT
from reports.publishing.masks import verify_words
from reports.publishing.remasking import vouch
from reports.review.content import MAX_MASK


def run(command: str, sheet: Worksheet, report: Report, selection: str) -> tuple[Worksheet, str]:
    """The new worksheet, and the question of the finding that the command was about."""
    article = report.article
    hints = {str(n): hint for n, hint in enumerate(sheet.base.hints)}
    dropped = {str(n): item for n, item in enumerate(sheet.base.dropped)}
    match command.split():
        case ["redraw"]:
            return sheet, ""
        case ["mask"]:
            span = _selected(selection, article, MAX_MASK)
            return _mask(sheet, report, quote(article, [span])[0].text), ""
        case ["keep", key]:
            return _keep(sheet, report, key), ""
        case ["promote", question] if question in sheet.base.on_offer:
            card = _card(sheet, article, question, [])
        case ["add", question]:
            spans = [_selected(selection, article, MAX_PASSAGE)] if selection else []
            card = _card(sheet, article, question, spans)
        case ["quote", question]:
            card = _card(sheet, article, question, [_selected(selection, article, MAX_PASSAGE)])
        case ["hint", number] if hint := hints.get(number):
            spans = _sentences(hint.evidence, article)
            card = _card(sheet, article, hint.question, spans, hint.explanation)
        case ["dropped", number] if item := dropped.get(number):
            spans = _sentences(item.evidence, article)
            card = _card(sheet, article, item.question, spans)
        case ["cite" | "cite-only" as verb, question, key] if question in sheet.cards:
            if current_provision(key) is None:
                raise BadInput(_("No provision in force has the id %(id)s.") % {"id": key})
            kept = sheet.cards[question].provisions if verb == "cite" else ()
            card = replace(sheet.cards[question], provisions=tuple(dict.fromkeys([*kept, key])))
        case _:
            raise BadInput(_("Choose what to do with this document."))
    return sheet.with_card(card), card.question


def mask_typed(sheet: Worksheet, report: Report, word: str) -> Worksheet:
    return _mask(sheet, report, normalise(word)) if word else sheet


def _keep(sheet: Worksheet, report: Report, key: str) -> Worksheet:
    """Put a shelved text back, or keep one that a save would shelve."""
    shelf = {item.key: item for item in edited(sheet.base, report.article, **sheet.edits()).shelved}
    if (item := shelf.get(key)) is None:
        return sheet
    in_box = sheet.texts[item.name]
    if in_box not in ("", item.text):
        advice = _("“%(box)s” has other words in it. Empty it first.")
        raise BadInput(advice % {"box": OF_REPORT[item.name].label})
    return sheet.keeping(item.name, item.text)


def _card(
    sheet: Worksheet, article: Text, question: str, spans: Sequence[Span], explanation: str = ""
) -> Card:
    """The question's finding with more evidence. A new one starts from its doubt, if it has one."""
    card = sheet.cards.get(question)
    if card is None:
        doubt = sheet.base.on_offer.get(question)
        card = Card.of(doubt or _new_finding(article, question, spans, explanation))
    evidence = quote(article, [*card.spans, *spans])
    return replace(card, spans=tuple(map(span_of, evidence)), dismissal=None)


def _new_finding(article: Text, question: str, spans: Sequence[Span], explanation: str) -> Finding:
    """With its best provision, and with the wording that its question suggests."""
    spec = load_library().questions.get(question)
    if spec is None:
        raise BadInput(_("The checklist has no question %(id)s.") % {"id": question})
    links = spec.links_for(read_genre(article.title, article.body))
    finding = make_finding(
        spec,
        explanation=explanation,
        evidence=quote(article, spans),
        citations=[cite(link.provision) for link in links[:1]],
    )
    return complete(finding, article)


def _sentences(evidence: Sequence[Evidence], article: Text) -> list[Span]:
    """Each piece widened to its sentence, since a red flag may stop in the middle of a word."""
    sentences = parse_article(article.title, article.body).sentences
    quotable = [sentence.span for sentence in sentences if len(sentence.text) <= MAX_PASSAGE]

    def widened(e: Evidence) -> Span:
        around = (s for s in quotable if s.field == e.field and s.start <= e.start < e.end <= s.end)
        return next(around, span_of(e))

    return list(dict.fromkeys(map(widened, evidence)))[:MAX_EVIDENCE]


def _mask(sheet: Worksheet, report: Report, word: str) -> Worksheet:
    verify_words(report, [word])
    vouch(report, word)
    return replace(sheet, masked=tuple(dict.fromkeys([*sheet.masked, word])))


def _selected(selection: str, article: Text, limit: int) -> Span:
    """The selection without the space that a drag picks up at either end."""
    span = read_span(selection)
    text = getattr(article, span.field)[span.start : span.end]
    start, length = span.start + len(text) - len(text.lstrip()), len(text.strip())
    if not length:
        raise BadInput(_("Select some words in the article first."))
    if length > limit:
        raise BadInput(_("Select at most %(limit)d characters.") % {"limit": limit})
    return Span(span.field, start, start + length)
