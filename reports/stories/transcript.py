"""A story as lines of text, one for each thing that can change: for diffs and the desk's search."""

from collections.abc import Iterator

from django.conf import settings
from django.utils import translation

from reports.claims.models.statements import StatementType
from reports.stories import labels
from reports.stories.content import Content, Line, Quote, State
from reports.stories.labels import PARTS

Row = tuple[object, ...]


def transcript(content: Content) -> str:
    with translation.override(settings.LANGUAGE_CODE):  # the change log keeps it for good
        return "\n".join(" · ".join(str(p) for p in row if p) for row in _rows(content))


def _rows(content: Content) -> Iterator[Row]:
    yield content.title, content.engine
    yield from _state(content.state)
    yield from ((PARTS["summary"], *_line(line)) for line in content.summary)
    yield from ((PARTS["explainer"], *_line(line)) for line in content.explainer)
    for moment in content.timeline:
        yield PARTS["timeline"], moment.day, *_line(moment.line), *moment.parties
    for party in content.parties:
        yield labels.PARTY_KINDS[party.kind], party.name, *party.sources
    for statement in content.statements:
        yield StatementType(statement.type).label, statement.speaker, *_quote(statement.quote)
    for emphasis in content.emphases:
        yield PARTS["emphases"], emphasis.outlet, *emphasis.sources
        yield from ((emphasis.outlet, PARTS["stressed"], text) for text in emphasis.stressed)
        yield from ((emphasis.outlet, PARTS["omitted"], text) for text in emphasis.omitted)
    for point in content.disagreements:
        for account in point.accounts:
            yield from ((point.about, account.value, *_quote(quote)) for quote in account.quotes)
    yield from ((figure.about, figure.value, *_quote(figure.quote)) for figure in content.figures)
    yield from ((PARTS["voices"], v.source, *v.named, *v.unnamed) for v in content.voices)
    for s in content.sources:
        yield s.id, s.outlet, s.domain, s.title, s.byline, s.url, f"#{s.version}"
    yield from ((PARTS["notices"], notice) for notice in content.notices)
    yield from ((PARTS["set_aside"], f"#{article}") for article in content.set_aside)


def _state(state: State) -> Iterator[Row]:
    yield state.as_of, labels.PROGRESS[state.progress], state.stage and labels.STAGES[state.stage]
    if state.asks_cause:
        yield PARTS["cause"], None if state.cause else labels.UNKNOWN_CAUSE
    for part, line in (("cause", state.cause), ("grounds", state.grounds)):
        if line:
            yield PARTS[part], *_line(line)


def _line(line: Line) -> Row:
    return line.text, *(line.sources or [labels.UNSOURCED])


def _quote(quote: Quote) -> Row:
    return f"“{quote.text}”", quote.source
