"""People's changes to a check's evidence. Each is one revision, refused if `revision` is stale.

A change to a claim's evidence drops its ruling. `reason` is optional unless it says otherwise.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.korean.text import normalise
from reports.claims import labels
from reports.claims.content import Content, Excerpt, Sentence
from reports.claims.models import Check, Snapshot
from reports.claims.weighing.evidence import claim_of, source_of
from reports.claims.weighing.weigh import EVENT_TYPES
from reports.review import roles, workflow
from reports.review.content import within
from reports.review.steps import required

MAX_NAME = 200
MAX_REASON = 1000

Changes = dict[str, Any]


@dataclass(frozen=True)
class Reading:
    """How a person reads one source's excerpt on one claim."""

    source: str
    claim: str
    stance: str | None  # None: unread again
    direct: bool | None = None  # None: as it was


def set_stances(
    check: Check, *, actor: User, revision: int, readings: Sequence[Reading], reason: str = ""
) -> Check:
    def change(content: Content) -> Changes:
        excerpts = _excerpts(content)
        for reading in readings:
            key = _existing(excerpts, reading.source, reading.claim)
            excerpts[key] = _read(excerpts[key], reading.stance, reading.direct)
        return {"excerpts": tuple(excerpts.values())}

    return _edit(check, actor, revision, change, reason or "자료의 입장 표시")


def set_excerpt(
    check: Check,
    *,
    actor: User,
    revision: int,
    source: str,
    claim: str,
    words: str,
    stance: str | None = None,
    direct: bool | None = None,
    reason: str = "",
) -> Check:
    """Add or replace a source's excerpt on a claim. Without a stance, new words are unread."""

    def change(content: Content) -> Changes:
        text = Snapshot.objects.get(pk=source_of(content, source).snapshot).text
        start, end = locate(words, text)
        excerpts = _excerpts(content)
        excerpt = excerpts.get((source, claim))
        if excerpt is None or excerpt.text != text[start:end]:
            excerpt = Excerpt(
                source=source, claim=claim, start=start, end=end, text=text[start:end]
            )
        excerpts[source, claim] = _read(excerpt, stance or excerpt.stance, direct)
        return {"excerpts": tuple(excerpts.values())}

    return _edit(check, actor, revision, change, reason or f"{source} 발췌 수정")


def remove_excerpt(
    check: Check, *, actor: User, revision: int, source: str, claim: str, reason: str = ""
) -> Check:
    """The claim's sentences that rest on the source go with it."""

    def change(content: Content) -> Changes:
        excerpts = _excerpts(content)
        del excerpts[_existing(excerpts, source, claim)]
        sentences = (s for s in content.sentences if s.claim != claim or source not in s.sources)
        return {"excerpts": tuple(excerpts.values()), "sentences": tuple(sentences)}

    return _edit(check, actor, revision, change, reason or f"{source} 발췌 삭제")


def edit_source(
    check: Check,
    *,
    actor: User,
    revision: int,
    source: str,
    tier: str | None = None,
    kind: str | None = None,
    owner: str | None = None,
    origins: Sequence[str] | None = None,
    reposted: bool | None = None,
    reason: str = "",
) -> Check:
    """None leaves a value as it is. An origin is a source's id, an owner, or a name of your own."""

    def change(content: Content) -> Changes:
        values = {
            "regraded": True if tier not in (None, source_of(content, source).tier) else None,
            "tier": None if tier is None else _one_of(tier, labels.TIERS),
            "kind": None if kind is None else _one_of(kind, labels.KINDS),
            "owner": None if owner is None else within(normalise(owner), MAX_NAME),
            "origins": None if origins is None else _words(origins, MAX_NAME),
            "reposted": reposted,
        }
        return _source(content, source, {k: v for k, v in values.items() if v is not None})

    return _edit(check, actor, revision, change, reason or f"{source} 분류 수정")


def set_aside(check: Check, *, actor: User, revision: int, source: str, reason: str) -> Check:
    """Stop counting and showing a source. The reason is required, and stays with the source."""

    def change(content: Content) -> Changes:
        return _source(content, source, {"set_aside": within(required(reason), MAX_REASON)})

    return _edit(check, actor, revision, change, reason)


def restore_source(
    check: Check, *, actor: User, revision: int, source: str, reason: str = ""
) -> Check:
    def change(content: Content) -> Changes:
        return _source(content, source, {"set_aside": ""})

    return _edit(check, actor, revision, change, reason or f"{source} 다시 사용")


def set_sentences(
    check: Check,
    *,
    actor: User,
    revision: int,
    claim: str,
    sentences: Sequence[tuple[str, Sequence[str]]],
    reason: str = "",
) -> Check:
    """Replace a claim's sentences, each given as its text and its sources' ids."""

    def change(content: Content) -> Changes:
        claim_of(content, claim)
        excerpts = _excerpts(content)
        ours = [
            Sentence(claim=claim, text=normalise(text), sources=_words(sources, MAX_NAME))
            for text, sources in sentences
        ]
        for source in (source for sentence in ours for source in sentence.sources):
            _existing(excerpts, source, claim)
        if ours == [s for s in content.sentences if s.claim == claim]:
            return {}
        return {"sentences": (*(s for s in content.sentences if s.claim != claim), *ours)}

    return _edit(check, actor, revision, change, reason or f"{claim} 설명 수정")


def set_effort(check: Check, *, actor: User, revision: int, effort: str, reason: str = "") -> Check:
    def change(content: Content) -> Changes:
        return {"effort": _one_of(effort, labels.EFFORTS)}

    return _edit(check, actor, revision, change, reason or "조사 범위 변경")


def set_events(
    check: Check, *, actor: User, revision: int, claims: Sequence[str], reason: str = ""
) -> Check:
    """Name all the claims that only ask whether something happened."""

    def change(content: Content) -> Changes:
        if any(claim_of(content, claim).type not in EVENT_TYPES for claim in claims):
            raise BadInput(_("A trend, a cause or a forecast can't be checked as a mere event."))
        return {"events": tuple(c.id for c in content.pack.claims if c.id in claims)}

    return _edit(check, actor, revision, change, reason or "사건 발생 여부 표시")


def locate(words: str, text: str) -> tuple[int, int]:
    """Where the words stand in a snapshot. Only the kind of white space may differ."""
    pattern = r"\s+".join(map(re.escape, normalise(words).split()))
    if pattern and (match := re.search(pattern, text)):
        return match.span()
    raise BadInput(_("These words aren't in the source. Copy them exactly from its text."))


def _edit(
    check: Check, actor: User, revision: int, change: Callable[[Content], Changes], reason: str
) -> Check:
    roles.require(actor, roles.EDIT)
    content = workflow.as_seen(check, revision).content
    changed = content.model_copy(update=change(content)).to_json()
    return workflow.edit(check, content=changed, actor=actor, revision=revision, reason=reason)


def _excerpts(content: Content) -> dict[tuple[str, str], Excerpt]:
    return {(excerpt.source, excerpt.claim): excerpt for excerpt in content.excerpts}


def _existing(excerpts: dict[tuple[str, str], Excerpt], source: str, claim: str) -> tuple[str, str]:
    if (source, claim) not in excerpts:
        raise BadInput(
            _("Source %(source)s has no excerpt on claim %(claim)s.")
            % {"source": source, "claim": claim}
        )
    return source, claim


def _read(excerpt: Excerpt, stance: str | None, direct: bool | None) -> Excerpt:
    return excerpt.model_copy(
        update={
            "stance": _one_of(stance, labels.STANCES) if stance else None,
            "stance_by": "editor" if stance else "",
            "direct": excerpt.direct if direct is None else direct,
        }
    )


def _source(content: Content, source_id: str, values: Changes) -> Changes:
    changed = source_of(content, source_id).model_copy(update=values)
    return {"sources": tuple(changed if s.id == source_id else s for s in content.sources)}


def _one_of(value: str, choices: labels.Labels) -> str:
    if value not in choices:
        raise BadInput(
            _("“%(value)s” isn't one of: %(choices)s.")
            % {"value": value, "choices": ", ".join(choices)}
        )
    return value


def _words(typed: Iterable[str], limit: int) -> tuple[str, ...]:
    return tuple(dict.fromkeys(within(word, limit) for word in map(normalise, typed) if word))
