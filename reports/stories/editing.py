"""People's changes to a story. Each is one revision, refused if `revision` is stale."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Any, TypeVar

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import ValidationError

from crcheck.errors import BadInput
from crcheck.korean.text import normalise
from reports.review import roles, workflow
from reports.review.content import MAX_MASK, within
from reports.review.steps import required
from reports.stories.content import Content, Emphasis, Line, Party, State
from reports.stories.models import Story
from reports.stories.quoting import Sentences
from reports.stories.verification import admit_state, is_sound

MAX_TEXT = 1000

# What may be edited, and what the log calls it.
PARTS = {
    "title": "제목",
    "state": "현황",
    "summary": "요약",
    "explainer": "쉬운 풀이",
    "statements": "인용 문장",
    "timeline": "경과",
    "parties": "인물과 기관",
    "emphases": "매체별 강조점",
    "disagreements": "보도가 엇갈리는 점",
    "masked": "가릴 말",
}

Sourced = TypeVar("Sourced", Line, Party, Emphasis)


def edit_story(
    story: Story, *, actor: User, revision: int, parts: Mapping[str, Any], reason: str = ""
) -> Story:
    """Replace parts, each given whole in its stored form; `state` needs only its changed keys.

    A new quotation is given as a sentence's name, and the server copies the words.
    """

    def change(old: Content) -> Content:
        if unknown := sorted(parts.keys() - PARTS.keys()):
            raise BadInput(
                _("These can't be edited: %(keys)s. Send only %(known)s.")
                % {"keys": ", ".join(unknown), "known": ", ".join(PARTS)}
            )
        sentences = Sentences(old)
        new = _merged(old, _cleaned(parts, sentences))
        admit_state(old.state, new.state, actor)  # first, or they would write grounds in vain
        _check_state(old.state, new.state)
        return new

    edited = ", ".join(name for part, name in PARTS.items() if part in parts)
    return _edit(story, actor, revision, change, reason or f"{edited} 수정")


def set_aside(story: Story, *, actor: User, revision: int, source: str, reason: str) -> Story:
    """Take a source out, with all that rests on it alone. The machine won't bring it back."""
    return _edit(story, actor, revision, lambda old: _without(old, source), required(reason))


def restore_article(
    story: Story, *, actor: User, revision: int, article: int, reason: str = ""
) -> Story:
    """Let the next update use an article that was set aside."""

    def change(old: Content) -> Content:
        if article not in old.set_aside:
            raise BadInput(_("Article %d isn't set aside in this story.") % article)
        return old.model_copy(update={"set_aside": tuple(a for a in old.set_aside if a != article)})

    return _edit(story, actor, revision, change, reason or "제외한 기사 다시 사용")


def _edit(
    story: Story, actor: User, revision: int, change: Callable[[Content], Content], reason: str
) -> Story:
    roles.require(actor, roles.EDIT)
    content = change(workflow.as_seen(story, revision).content).to_json()
    return workflow.edit(story, content=content, actor=actor, revision=revision, reason=reason)


def _cleaned(value: Any, sentences: Sentences, key: str = "") -> Any:
    """Typed text normalised, quotations copied, and lists without repeats."""
    if isinstance(value, list | tuple):
        cleaned = [_cleaned(item, sentences, key) for item in value]
        return [item for n, item in enumerate(cleaned) if item not in cleaned[:n]]
    if key in {"quote", "quotes"}:
        return sentences.quote(value)
    if isinstance(value, Mapping):
        return {name: _cleaned(item, sentences, name) for name, item in value.items()}
    if not isinstance(value, str):
        return value
    text = within(" ".join(normalise(value).split()), MAX_MASK if key == "masked" else MAX_TEXT)
    if not text and key not in {"speaker", "outlet"}:  # the reports may not give these
        raise BadInput(_("“%s” can't be empty.") % key)
    return text


def _merged(old: Content, parts: dict[str, Any]) -> Content:
    state = dict(old.state) | parts.get("state", {})
    try:
        new = Content.model_validate(dict(old) | parts | {"state": state})
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from error
    if "timeline" not in parts:
        return new
    timeline = sorted(new.timeline, key=lambda moment: moment.day or date.max)
    return new.model_copy(update={"timeline": tuple(timeline)})


def _check_state(old: State, new: State) -> None:
    if new.as_of != old.as_of and new.as_of > timezone.localdate():
        raise BadInput(_("The as-of date can't be in the future."))
    # Readers get the grounds beside the new state, so those of the old one won't do.
    before, after = ((s.progress, s.stage, s.cause and s.cause.text) for s in (old, new))
    is_new = new.grounds and (not old.grounds or new.grounds.text != old.grounds.text)
    if after != before and not is_new:
        raise BadInput(_("The state changed, so write its new grounds. Readers will see them."))
    if old.grounds and not new.grounds:
        raise BadInput(_("The state's grounds can be rewritten, but not removed."))


def _without(content: Content, source: str) -> Content:
    gone = next((s for s in content.sources if s.id == source), None)
    if gone is None:
        raise BadInput(_("This story has no source “%s”.") % source)
    if len(content.sources) == 1:
        raise BadInput(_("The last source can't be set aside. Reject or withdraw the story."))

    def uncited(part: Sourced) -> Sourced:
        return part.model_copy(update={"sources": tuple(s for s in part.sources if s != source)})

    def left(parts: Iterable[Sourced]) -> list[Sourced]:
        return [uncited(part) for part in parts if set(part.sources) != {source}]

    state, parties = content.state, left(content.parties)
    dropped = {party.name for party in content.parties} - {party.name for party in parties}
    changes = {
        "sources": [s for s in content.sources if s != gone],
        "set_aside": [*content.set_aside, gone.article],
        # The grounds stay, unsourced if need be: only a person can say what the state is now.
        "state": dict(state)
        | {
            "cause": state.cause and next(iter(left([state.cause])), None),
            "grounds": state.grounds and uncited(state.grounds),
        },
        "summary": left(content.summary),
        "explainer": left(content.explainer),
        "statements": [s for s in content.statements if s.quote.source != source],
        "timeline": [
            {"day": m.day, "line": line, "parties": [p for p in m.parties if p not in dropped]}
            for m in content.timeline
            for line in left([m.line])
        ],
        "parties": parties,
        "emphases": _still_quotable(left(content.emphases), content, source),
        "disagreements": _still_disputed(content, source),
    }
    return Content.model_validate(dict(content) | changes)


def _still_quotable(emphases: list[Emphasis], content: Content, source: str) -> list[Emphasis]:
    """What an outlet stressed or left out may be put in the words of the source that goes."""
    articles = Sentences(content).articles
    del articles[source]

    def kept(phrases: Iterable[str], sources: Iterable[str]) -> tuple[str, ...]:
        texts = [text for name in sources for text in (articles[name].title, articles[name].body)]
        return tuple(phrase for phrase in phrases if is_sound(phrase, texts))

    return [
        e.model_copy(
            update={"stressed": kept(e.stressed, e.sources), "omitted": kept(e.omitted, articles)}
        )
        for e in emphases
    ]


def _still_disputed(content: Content, source: str) -> list[dict[str, Any]]:
    points = []
    for point in content.disagreements:
        accounts = [
            {"value": account.value, "quotes": quotes}
            for account in point.accounts
            if (quotes := [quote for quote in account.quotes if quote.source != source])
        ]
        if len(accounts) > 1:
            points.append({"about": point.about, "accounts": accounts})
    return points
