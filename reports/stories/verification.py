"""What must hold of a story: `verify` before every save, and its wording before approval."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from crcheck.errors import BadInput, NotAllowed
from crcheck.history.changes import Actor
from crcheck.korean.numbers import find_amounts
from crcheck.korean.shingles import letters
from ethics.prose import without_quotations, without_statutes
from reports.articles.models import ArticleVersion
from reports.review import roles
from reports.stories.content import Content, Line, Quote, Source, State
from reports.stories.labels import PARTS
from reports.stories.measures import MEASURES, written
from reports.stories.outdated import Standing
from reports.stories.wording import find_wording

MAX_SOURCES = 100
MAX_TITLE = 200  # characters, as are the next three
MAX_LINE = 500
MAX_QUOTE = 300
MAX_QUOTED = 1000  # of one article: a story quotes its sources, and mustn't reprint them

_COPIED = ("title", "byline", "url", "published")
_MESSAGES = {
    "guilt": gettext_lazy(
        "This reads as guilt before a final judgment. Write it as a charge, and say whose it is."
    ),
    "blame": gettext_lazy("This names someone as the one to blame. Say who says so, or cut it."),
    "cause": gettext_lazy(
        "This settles a cause that is still shown as under investigation. Say who says so."
    ),
    "loaded": gettext_lazy("This is loaded wording. Use a neutral word, or quote whoever used it."),
    "figure": gettext_lazy(
        "Later reports have changed this figure. Give the new one beside it, or cut it: "
        "the page shows the latest by itself."
    ),
    "stage": gettext_lazy("This isn't where the matter stands now. The page gives that by itself."),
}


@dataclass(frozen=True)
class Fault:
    where: str  # in words for the desk: 요약 2
    words: str
    message: str


def verify(content: Content) -> None:
    if not 0 < len(content.sources) <= MAX_SOURCES:
        raise BadInput(_("A story needs 1 to %d sources.") % MAX_SOURCES)
    _once(source.id for source in content.sources)
    _once(f"#{source.article}" for source in content.sources)
    _once(each.source for each in content.voices)
    _within(PARTS["title"], content.title, MAX_TITLE)
    for where, line in _own_lines(content):
        _within(where, line.text, MAX_LINE)
    for disagreement in content.disagreements:
        accounts = disagreement.accounts
        if len(accounts) < 2 or not all(account.quotes for account in accounts):
            raise BadInput(
                _("A disagreement needs two versions or more, each with a quotation: %s")
                % disagreement.about
            )
    verify_quotations(content)
    _verify_figures(content)


def verify_quotations(content: Content) -> None:
    versions = _verified_versions(content.sources)
    for where, line in _own_lines(content):
        cited = [_version(versions, name) for name in line.sources]
        _own_words(where, line.text, [text for v in cited for text in (v.title, v.body)])
    for emphasis in content.emphases:
        for name in emphasis.sources:
            _version(versions, name)
    for each in content.voices:
        text = _flat(_version(versions, each.source))
        for name in (*each.named, *each.unnamed):
            if name not in text:
                message = _(
                    "Source %(source)s doesn't have “%(name)s”. Write it as the article does."
                )
                raise BadInput(message % {"source": each.source, "name": name})
    _verify_quotes(content, versions)


def verify_complete(content: Content) -> None:
    if faults := wording_faults(content):
        raise BadInput(" ".join(f"{f.where}, “{f.words}”: {f.message}" for f in faults))


def verify_note(note: str, newest: Content, live: Content) -> None:
    """A correction's note may also quote what the page used to say."""
    sources = [source.version for content in (newest, live) for source in content.sources]
    texts = ArticleVersion.objects.filter(pk__in=sources).values_list("title", "body")
    quotable = [text for pair in texts for text in pair]
    quotable += [line.text for content in (newest, live) for _where, line in _own_lines(content)]
    own_words = _own_words(PARTS["note"], without_statutes(note), quotable)
    for fault in _faults(PARTS["note"], own_words, newest.state):
        raise BadInput(f"{fault.where}, “{fault.words}”: {fault.message}")


def wording_faults(content: Content) -> list[Fault]:
    """What blocks approval in the story's own words. Quotations are their speakers'."""
    faults = [
        fault
        for where, line in _own_lines(content)
        for fault in _faults(where, line.text, content.state)
    ]
    return faults + list(_outdated(content))


def _outdated(content: Content) -> Iterator[Fault]:
    standing = Standing(content)
    lines = list(_own_lines(content))
    for n, point in enumerate(content.disagreements, 1):
        quotes = (quote for account in point.accounts for quote in account.quotes)
        lines += [(f"{PARTS['disagreements']} {n}", quote.line) for quote in quotes]
    for where, line in lines:
        is_past = where.startswith(str(PARTS["timeline"]))  # It tells of its own day's stage.
        for kind, words in dict.fromkeys(standing.lapses(line)):
            if kind == "figure" or not is_past:
                yield Fault(where, words, str(_MESSAGES[kind]))


def is_sound(text: str, quotable: Sequence[str]) -> bool:
    """Whether the machine may write this line: it would pass every check, whatever the state."""
    try:
        _within("", text, MAX_LINE)
        without_quotations(text, quotable)
    except BadInput:
        return False
    return not any(find_wording(text))


def overquoted(content: Content) -> list[str]:
    """The sources that it comes too near to reprinting."""
    quoted: dict[str, set[int]] = defaultdict(set)
    for quote in content.quotes:
        if quote.field == "body":
            quoted[quote.source].update(range(quote.start, quote.end))
    return [name for name, characters in quoted.items() if len(characters) > MAX_QUOTED]


def admit_state(old: State | None, new: State, actor: Actor) -> None:
    """Only an editor closes or reopens a story, and only a person says what caused it."""
    is_person = isinstance(actor, User)
    may_decide = isinstance(actor, User) and actor.has_perm(roles.DECIDE)
    if new.progress != (old.progress if old else "developing") and not may_decide:
        raise NotAllowed(_("Only an editor can close or reopen a story."))
    # It may take a rewritten source's credit and quotation marks off a cause, and no more.
    causes = {letters(s.cause.text) if s and s.cause else "" for s in (old, new)}
    if len(causes) > 1 and not is_person:
        raise NotAllowed(_("The machine can't settle a cause."))


def _faults(where: object, text: str, state: State) -> Iterator[Fault]:
    settled = {
        "guilt": state.stage == "final",
        "cause": state.cause is not None or not state.asks_cause,
    }
    for kind, words in dict.fromkeys(find_wording(text)):
        if not settled.get(kind):
            yield Fault(str(where), words, str(_MESSAGES[kind]))


def _own_lines(content: Content) -> Iterator[tuple[str, Line]]:
    """Every text that readers take for ours, with the sources that it may quote."""
    everyone = tuple(source.id for source in content.sources)
    yield str(PARTS["title"]), Line(text=content.title, sources=everyone)
    for part, line in (("cause", content.state.cause), ("grounds", content.state.grounds)):
        if line:
            yield str(PARTS[part]), line
    for part, lines in (("summary", content.summary), ("explainer", content.explainer)):
        yield from ((f"{PARTS[part]} {n}", line) for n, line in enumerate(lines, 1))
    for n, moment in enumerate(content.timeline, 1):
        for line in (moment.line, *_lines(moment.parties, everyone)):
            yield f"{PARTS['timeline']} {n}", line
    for n, party in enumerate(content.parties, 1):
        yield f"{PARTS['parties']} {n}", Line(text=party.name, sources=party.sources)
    for each in content.emphases:
        for line in (*_lines(each.stressed, each.sources), *_lines(each.omitted, everyone)):
            yield f"{PARTS['emphases']}({each.outlet})", line
    for n, point in enumerate(content.disagreements, 1):
        for line in _lines([point.about, *(a.value for a in point.accounts)], everyone):
            yield f"{PARTS['disagreements']} {n}", line
    for voices in content.voices:
        for line in _lines((*voices.named, *voices.unnamed), (voices.source,)):
            yield f"{PARTS['voices']}({voices.source})", line
    yield from ((str(PARTS["notices"]), line) for line in _lines(content.notices, everyone))


def _lines(texts: Iterable[str], sources: tuple[str, ...]) -> list[Line]:
    return [Line(text=text, sources=sources) for text in texts]


def _verified_versions(sources: Sequence[Source]) -> dict[str, ArticleVersion]:
    stored = ArticleVersion.objects.in_bulk([source.version for source in sources])
    for source in sources:
        version = stored.get(source.version)
        if (
            version is None
            or version.article_id != source.article
            or any(getattr(source, name) != getattr(version, name) for name in _COPIED)
        ):
            raise BadInput(_("Source %s isn't what was retrieved or entered.") % source.id)
    return {source.id: stored[source.version] for source in sources}


def _version(versions: Mapping[str, ArticleVersion], name: str) -> ArticleVersion:
    if name not in versions:
        raise BadInput(_("The story has no source %s.") % name)
    return versions[name]


def _verify_quotes(content: Content, versions: Mapping[str, ArticleVersion]) -> None:
    for quote in content.quotes:
        _verify_quote(quote, _version(versions, quote.source))
    for name in overquoted(content):
        raise BadInput(
            _("At most %(limit)d characters of source %(source)s may be quoted.")
            % {"limit": MAX_QUOTED, "source": name}
        )
    for statement in content.statements:
        version = versions[statement.quote.source]
        if statement.speaker not in _flat(version):
            raise BadInput(_("Write the speaker as the article does, or leave it empty."))


def _verify_figures(content: Content) -> None:
    for figure in content.figures:
        if figure.about not in MEASURES:
            raise BadInput(_("A figure is about one of these: %s") % ", ".join(MEASURES))
        text, unit = figure.quote.text, MEASURES[figure.about].unit
        given = [written(text, amount) for amount in find_amounts(text) if amount.unit == unit]
        if figure.value not in given:
            raise BadInput(
                _("Write the figure as its sentence does. “%(value)s” isn't among: %(given)s")
                % {"value": figure.value, "given": ", ".join(given) or "—"}
            )
    for (about, source), count in Counter(
        (f.about, f.quote.source) for f in content.figures
    ).items():
        if count > 1:
            message = _("Source %(source)s can have only one figure for %(about)s.")
            raise BadInput(message % {"source": source, "about": about})


def _flat(version: ArticleVersion) -> str:
    return " ".join(f"{version.title} {version.body}".split())


def _verify_quote(quote: Quote, version: ArticleVersion) -> None:
    text: str = getattr(version, quote.field)
    if not 0 <= quote.start < quote.end <= len(text) or text[quote.start : quote.end] != quote.text:
        raise BadInput(_("The excerpt isn't the exact wording of source %s.") % quote.source)
    _within(quote.source, quote.text, MAX_QUOTE)


def _own_words(where: object, text: str, quotable: Sequence[str]) -> str:
    try:
        return without_quotations(text, quotable)
    except BadInput as error:
        raise BadInput(f"{where}: {error}") from error


def _within(where: object, text: str, limit: int) -> None:
    if not 0 < (length := len(text.strip())) <= limit:
        rule = _("Write 1 to %(limit)d characters; this has %(length)d.")
        raise BadInput(f"{where}: {rule % {'limit': limit, 'length': length}}")


def _once(names: Iterable[Hashable]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise BadInput(_("The story lists source %s twice.") % name)
