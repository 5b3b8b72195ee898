"""People's changes to a story. Each is one revision, refused if `revision` is stale."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import ValidationError

from crcheck.errors import BadInput
from crcheck.korean.text import normalise
from reports.review import roles, workflow
from reports.review.content import MAX_MASK, within
from reports.review.steps import required
from reports.stories.content import Content, State
from reports.stories.entries import Past, entries, without_outdated
from reports.stories.models import Story
from reports.stories.quoting import Sentences
from reports.stories.setting_aside import without_source
from reports.stories.tallies import tallies
from reports.stories.verification import admit_state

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
    "figures": "수치",
    "voices": "취재원",
    "masked": "가릴 말",
}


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
        _check_state(old, new.state)
        if "disagreements" in parts and "figures" not in parts:
            new = _with_sent_tallies(new)
        is_moved = (new.state, new.figures) != (old.state, old.figures)
        return _without_outdated(new, old, Past.of(story)) if is_moved else new

    edited = ", ".join(name for part, name in PARTS.items() if part in parts)
    return _edit(story, actor, revision, change, reason or f"{edited} 수정")


def set_aside(story: Story, *, actor: User, revision: int, source: str, reason: str) -> Story:
    """Take a source out, with all that rests on it alone. The machine won't bring it back."""

    def change(old: Content) -> Content:
        return without_source(old, source, Past.of(story))

    return _edit(story, actor, revision, change, required(reason))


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


def _with_sent_tallies(content: Content) -> Content:
    """The API lists differing figures among the disagreements, so a whole list decides on both."""
    shown = [t.disagreement for t in tallies(content.figures, content.sources) if t.differs]
    struck = {point.about for point in shown if point not in content.disagreements}
    return content.model_copy(
        update={
            "disagreements": tuple(point for point in content.disagreements if point not in shown),
            "figures": tuple(figure for figure in content.figures if figure.about not in struck),
        }
    )


def _without_outdated(new: Content, old: Content, past: Past) -> Content:
    typed = past.typed | (set(entries(new)) - set(entries(old)))
    return without_outdated(new, replace(past, typed=typed))


def _check_state(content: Content, new: State) -> None:
    old = content.state
    if new.as_of != old.as_of and new.as_of < (content.newest_day or new.as_of):
        raise BadInput(_("The as-of date can't be earlier than the newest source."))
    if new.as_of != old.as_of and new.as_of > timezone.localdate():
        raise BadInput(_("The as-of date can't be in the future."))
    # Readers get the grounds beside the new state, so those of the old one won't do.
    before, after = ((s.progress, s.stage, s.cause and s.cause.text) for s in (old, new))
    is_new = new.grounds and (not old.grounds or new.grounds.text != old.grounds.text)
    if after != before and not is_new:
        raise BadInput(_("The state changed, so write its new grounds. Readers will see them."))
    if old.grounds and not new.grounds:
        raise BadInput(_("The state's grounds can be rewritten, but not removed."))
