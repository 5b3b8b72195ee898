"""What is left of a story when a source goes, or its outlet rewrites it."""

from collections.abc import Container, Iterable, Mapping, Sequence

from crcheck.korean.numbers import find_amounts
from ethics.prose import quoted_spans
from reports.articles.models import ArticleVersion
from reports.stories.content import Content, Disagreement, Emphasis, Line, Quote, Source


class Rebasing:
    """From the content's sources to `sources`, in which `changed` is missing or another version.

    A line whose text is among `kept` stays even if it loses its support, marked as unsourced.
    """

    def __init__(
        self, content: Content, sources: Sequence[Source], changed: str, kept: Container[str] = ()
    ) -> None:
        self.kept = kept
        self.content, self.sources, self.changed = content, tuple(sources), changed
        [self.old] = [source for source in content.sources if source.id == changed]
        versions = ArticleVersion.objects.in_bulk([s.version for s in (*sources, self.old)])
        self.versions = {source.id: versions[source.version] for source in sources}
        self.old_text = _text(versions[self.old.version])

    def result(self) -> Content:
        content, state = self.content, self.content.state
        parties = [
            party.model_copy(update={"sources": line.sources})
            for party in content.parties
            if (line := self.line(Line(text=party.name, sources=party.sources)))
        ]
        dropped = {party.name for party in content.parties} - {party.name for party in parties}
        changes = {
            "sources": self.sources,
            # The grounds stay, unsourced if need be: readers are owed some for every status.
            "state": dict(state)
            | {
                "cause": state.cause and self.line(state.cause),
                "grounds": state.grounds and (self.line(state.grounds) or bare(state.grounds)),
            },
            "summary": list(filter(None, map(self.line, content.summary))),
            "explainer": list(filter(None, map(self.line, content.explainer))),
            "timeline": [
                {"day": m.day, "line": line, "parties": [p for p in m.parties if p not in dropped]}
                for m in content.timeline
                if (line := self.line(m.line))
            ],
            "parties": parties,
            "statements": [
                dict(each) | {"quote": quote}
                for each in content.statements
                if (quote := self.quote(each.quote)) and self.has(each.speaker, [quote.source])
            ],
            "figures": [f for f in content.figures if f.quote.source != self.changed],
            "voices": [each for each in content.voices if each.source != self.changed],
            "emphases": list(filter(None, map(self._emphasis, content.emphases))),
            "disagreements": list(filter(None, map(self._point, content.disagreements))),
        }
        return Content.model_validate(dict(content) | changes)

    def line(self, line: Line) -> Line | None:
        """None if it rested on words or figures that only the old text had."""
        if self.changed not in line.sources:
            return line
        left = tuple(name for name in line.sources if name in self.versions)
        if not (left and self.bears_out(line.text, left)):
            return bare(line) if line.text in self.kept else None
        if self.changed in left and not self.bears_out(line.text, [self.changed]):
            left = tuple(name for name in left if name != self.changed)
        return Line(text=line.text, sources=left)

    def bears_out(self, text: str, names: Iterable[str]) -> bool:
        names = list(names)
        texts = " | ".join(_text(self.versions[name]) for name in names)
        quotations = (text[start + 1 : end - 1] for start, end in quoted_spans(text))
        outlets = {source.outlet for source in self.sources if source.id in names}
        return (
            all(words in texts for words in quotations)
            and _amounts(text) & _amounts(self.old_text) <= _amounts(texts)
            and not (self.old.outlet and self.old.outlet in text and self.old.outlet not in outlets)
        )

    def quote(self, quote: Quote) -> Quote | None:
        if quote.source != self.changed:
            return quote
        version = self.versions.get(quote.source)
        start = getattr(version, quote.field).find(quote.text) if version else -1
        moved = {"start": start, "end": start + len(quote.text)}
        return quote.model_copy(update=moved) if start >= 0 else None

    def has(self, words: str, names: Iterable[str]) -> bool:
        return any(words in " ".join(_text(self.versions[name]).split()) for name in names)

    def _emphasis(self, emphasis: Emphasis) -> Emphasis | None:
        own = tuple(name for name in emphasis.sources if name in self.versions)
        stressed = (text for text in emphasis.stressed if self.bears_out(text, own))
        # Nobody left out what no other source has.
        omitted = (
            text
            for text in emphasis.omitted
            if self.bears_out(text, self.versions)
            and (text not in self.old_text or self.has(text, self.versions))
        )
        kept = {"sources": own, "stressed": tuple(stressed), "omitted": tuple(omitted)}
        return emphasis.model_copy(update=kept) if own or not emphasis.sources else None

    def _point(self, point: Disagreement) -> Mapping[str, object] | None:
        accounts = [
            {"value": account.value, "quotes": quotes}
            for account in point.accounts
            if (quotes := list(filter(None, map(self.quote, account.quotes))))
        ]
        return {"about": point.about, "accounts": accounts} if len(accounts) > 1 else None


def bare(line: Line) -> Line:
    """Without a source to check them against, quoted words lose their marks."""
    marks = {at for start, end in quoted_spans(line.text) for at in (start, end - 1)}
    return Line(text="".join(c for at, c in enumerate(line.text) if at not in marks))


def _text(version: ArticleVersion) -> str:
    return f"{version.title} | {version.body}"


def _amounts(text: str) -> set[object]:
    """Without dates, which articles give as 어제 or 이날 as often as in figures."""
    return {(a.value, a.unit) for a in find_amounts(text) if a.unit not in ("년", "월", "일")}
