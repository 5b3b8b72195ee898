"""What must hold of a check before every save and approval, by a machine or a person."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from django.utils import translation
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from ethics.prose import without_quotations, without_statutes
from reports.claims import labels
from reports.claims.content import Content, Excerpt, Ruling, Sentence, Source
from reports.claims.models.snapshots import Snapshot
from reports.claims.planning.constraints import how_to_mend, refusals
from reports.claims.weighing.evidence import claim_of, exclusion, pieces_of, source_of
from reports.claims.weighing.weigh import weigh

MAX_EXCERPT = 500  # characters: a check quotes its sources, and mustn't reprint them
MAX_SENTENCE = 500
MAX_NOTE = 2000

_COPIED = ("url", "title", "publisher", "byline", "published", "provider")
_HEDGE = re.compile(
    r"(?<![가-힣])(?:아마도?|어쩌면|짐작건대|추측건대)(?![가-힣])"
    r"|(?:것|거)\s*같(?:다|습|아|았|고|으|지|네|기|음|군|더|던|은데)"
    r"|(?<!반)듯 ?(?:하다|함|합니다|했다|했습니다|하고|하며|하지만|싶|보[이인입])"
    r"|지도 (?:모른|모릅|모르)|(?<![가-힣])(?:아닐까|않을까) ?(?:싶|한다|합니다)"
    r"|것으로\s*(?:보인다|보입니다|보임|보이(?:며|고|나|지만|는데)|보여[진집]|짐작|추측)"
    r"|\b(?:probably|perhaps|maybe|presumably|it seems)\b",
    re.IGNORECASE,
)
_ADDRESS = re.compile(
    r"(?:[a-z]+://|www\.)[^\s<>“”‘’\"]+"
    r"|(?<![a-z0-9@.-])(?:[a-z0-9-]+\.)+(?:com|net|org|gov|edu|int|info|io|kr|ly|me)(?![a-z0-9])"
    r"(?:/[^\s<>“”‘’\"]*)?",
    re.IGNORECASE,
)
_AFTER_ADDRESS = re.compile(r"/?[.,;:!?)\]]*[가-힣]*[.,;:!?)\]]*")  # punctuation, a particle


def verify(content: Content) -> None:
    _once(claim.id for claim in content.pack.claims)
    _once(source.id for source in content.sources)
    _once(f"{excerpt.source} · {excerpt.claim}" for excerpt in content.excerpts)
    _once(ruling.claim for ruling in content.rulings)
    for excerpt in content.excerpts:
        claim_of(content, excerpt.claim)
    texts = _verified_texts(content)
    for sentence in content.sentences:
        verify_sentence(sentence, content, texts)
    for ruling in content.rulings:
        _verify_ruling(ruling, content, texts)


def verify_quotations(content: Content) -> None:
    """The part of `verify` that holds for good, whatever becomes of the rules on weighing."""
    texts = _verified_texts(content)
    quotable = [*texts.values(), *(claim.text for claim in content.pack.claims), *_verdict_names()]
    for text in [s.text for s in content.sentences] + [r.note for r in content.rulings]:
        _own_words(text, quotable, content.sources)


def verify_complete(content: Content) -> None:
    ruled = {ruling.claim for ruling in content.rulings}
    for claim in content.pack.claims:
        if claim.id not in ruled:
            raise BadInput(_("Every claim needs a verdict, and “%s” has none.") % claim.text)
    for excerpt in content.excerpts:
        if excerpt.stance and excerpt.stance_by != "editor":
            raise BadInput(_("No editor has confirmed the stance of source %s.") % excerpt.source)


def verify_constraints(content: Content) -> None:
    if refused := refusals(content.pack.constraints):
        raise BadInput(" ".join([*refused, how_to_mend()]))


def verify_no_former_verdict(content: Content, revisions: Iterable[Content]) -> None:
    """Typed words can't follow a verdict, so those that name one must change when it does."""
    named = [(claim, text, v) for claim, text in _typed(content) for v in _named(text, content)]
    stale = [(claim, text, v) for claim, text, v in named if v not in _verdicts(content, claim)]
    for earlier in revisions if stale else ():
        for claim, text, verdict in stale:
            if verdict in _verdicts(earlier, claim) and (claim, text) in _typed(earlier):
                problem = _(
                    "This still names the former verdict “%(verdict)s”. Reword it: %(text)s"
                )
                raise BadInput(problem % {"verdict": labels.VERDICTS[verdict], "text": text})


def verify_note(note: str, *versions: Content) -> None:
    """A correction's note may also quote what the page used to say."""
    sources = [source for content in versions for source in content.sources]
    snapshots = Snapshot.objects.filter(pk__in=[source.snapshot for source in sources])
    quotable = list(snapshots.values_list("text", flat=True))
    for content in versions:
        quotable += [claim.text for claim in content.pack.claims]
        quotable += [s.text for s in content.sentences] + [r.note for r in content.rulings]
    _own_words(without_statutes(note), quotable + _verdict_names(), sources)


def verify_sentence(sentence: Sentence, content: Content, texts: dict[str, str]) -> None:
    """`texts`: the snapshots' words by source id. A sentence quotes only its own sources."""
    claim = claim_of(content, sentence.claim)
    _within(sentence.text, MAX_SENTENCE)
    if not sentence.sources:
        raise BadInput(_("Every sentence needs a source, and “%s” has none.") % sentence.text)
    sources = [source_of(content, name) for name in sentence.sources]
    _verify_prose(sentence.text, [claim.text, *(texts[s.id] for s in sources)], sources)


def find_hedge(text: str) -> str:
    match = _HEDGE.search(text)
    return match[0] if match else ""


def _typed(content: Content) -> list[tuple[str | None, str]]:
    """Our own public words, each with the claim that it is about. The title is about all."""
    return [
        (None, content.pack.topic.title),
        *((ruling.claim, ruling.note) for ruling in content.rulings),
        *((sentence.claim, sentence.text) for sentence in content.sentences),
    ]


def _named(text: str, content: Content) -> list[str]:
    """The verdicts whose names are in the text, unless a claim has that word itself."""
    claims = " ".join(claim.text for claim in content.pack.claims)
    names = zip(labels.VERDICTS, _verdict_names(), strict=True)
    return [verdict for verdict, name in names if name in text and name not in claims]


def _verdicts(content: Content, claim: str | None) -> set[str | None]:
    return {ruling.verdict for ruling in content.rulings if claim in (None, ruling.claim)}


def _once(names: Iterable[Hashable]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise BadInput(_("The check lists “%s” twice.") % name)


def _verified_texts(content: Content) -> dict[str, str]:
    sources = content.sources
    snapshots = Snapshot.objects.in_bulk([source.snapshot for source in sources])
    for source in sources:
        snapshot = snapshots.get(source.snapshot)
        if (
            snapshot is None
            or source.retrieved != snapshot.created_at
            or any(getattr(source, name) != getattr(snapshot, name) for name in _COPIED)
        ):
            raise BadInput(_("Source %s isn't what was retrieved or entered.") % source.id)
    for excerpt in content.excerpts:
        _verify_excerpt(excerpt, snapshots[source_of(content, excerpt.source).snapshot].text)
    return {source.id: snapshots[source.snapshot].text for source in sources}


def _verify_excerpt(excerpt: Excerpt, text: str) -> None:
    if not 0 <= excerpt.start < excerpt.end <= len(text) or (
        text[excerpt.start : excerpt.end] != excerpt.text
    ):
        raise BadInput(_("The excerpt isn't the exact wording of source %s.") % excerpt.source)
    _within(excerpt.text, MAX_EXCERPT)


def _verify_ruling(ruling: Ruling, content: Content, texts: dict[str, str]) -> None:
    if ruling.verdict and (why_not := weigh(content, ruling.claim).why_not(ruling.verdict)):
        raise BadInput(f"{labels.VERDICTS[ruling.verdict]}: {why_not}")
    if not ruling.note.strip():
        raise BadInput(_("A verdict needs a note that tells readers why."))
    _within(ruling.note, MAX_NOTE)
    ours = [*(claim.text for claim in content.pack.claims), *_verdict_names()]
    _verify_prose(ruling.note, [*ours, *texts.values()], content.sources)
    # Only this claim's sources: a change to them drops the ruling, so no quotation is orphaned.
    pieces = pieces_of(content, ruling.claim)
    shown = [p.source for p in pieces if p.excerpt.stance and not exclusion(p.source)]
    try:
        _own_words(ruling.note, [*ours, *(texts[source.id] for source in shown)], shown)
    except BadInput as error:
        raise BadInput(
            _(
                "The note quotes or links a source that readers won't see under this claim."
                " Leave that out, or use a source that is shown."
            )
        ) from error


def _verify_prose(text: str, quotable: Sequence[str], sources: Sequence[Source]) -> None:
    if hedge := find_hedge(_own_words(text, quotable, sources)):  # a source may hedge; we don't
        raise BadInput(_("“%s” is a hedge. Write what the sources say, or leave it out.") % hedge)


def _own_words(text: str, quotable: Sequence[str], sources: Sequence[Source]) -> str:
    names = [name for source in sources for name in (source.title, source.publisher)]
    try:
        own_words = without_quotations(text, [*quotable, *names])
    except BadInput as error:
        raise BadInput(
            _("Quotation marks must enclose a source's or the claim's exact wording: %s") % text
        ) from error
    for address in _ADDRESS.findall(own_words):
        if not any(_is_address_of(source, address) for source in sources):
            raise BadInput(_("%s isn't the address of a source that the text rests on.") % address)
    return own_words


def _is_address_of(source: Source, address: str) -> bool:
    """The source's own link, with or without its scheme, or just its host."""
    bare = source.url.partition("://")[2]
    host = bare.partition("/")[0]
    return any(
        known and address.startswith(known) and _AFTER_ADDRESS.fullmatch(address[len(known) :])
        for known in (source.url, bare, host, host.removeprefix("www."), source.publisher)
    )


def _verdict_names() -> list[str]:
    with translation.override("ko"):  # whoever saves next, the note is checked alike
        return [str(name) for name in labels.VERDICTS.values()]


def _within(text: str, limit: int) -> None:
    if not 0 < len(text.strip()) <= limit:
        raise BadInput(
            _("Write 1 to %(limit)d characters; this has %(length)d.")
            % {"limit": limit, "length": len(text.strip())}
        )
