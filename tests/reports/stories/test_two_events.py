"""Two stories followed over days, on articles worded as variously as the press words them."""

from pathlib import Path

import pytest
import yaml

from reports.stories.editing import edit_story
from reports.stories.tallies import tallies
from reports.stories.verification import wording_faults
from tests.support import stories
from tests.support.drafting import draft_deck, draft_story
from tests.support.newsroom import browser_as, publish

EVENTS = yaml.safe_load(Path(__file__).with_name("two_events.yaml").read_text(encoding="utf-8"))


def followed(event, editor):
    """The story after each batch."""
    first, *later = EVENTS[event]
    story = publish(draft_story(group=stories.group(first), engine="rules"), editor)
    yield story
    for batch in later:
        for fields in batch:
            stories.join(story.group, fields)
        yield draft_story(group=story.group, engine="rules")


def standing(story):
    found = tallies(story.content.figures, story.content.sources)
    return {t.about: "/".join(a.value for a in t.accounts) for t in found if t.about != "대피 인원"}


def summary(story):
    return " ".join(line.text for line in story.content.summary)


def test_a_fires_figures_are_its_own_and_the_latest(editor):
    told = [(standing(story), story.content.summary[0].text) for story in followed("fire", editor)]
    assert [figures for figures, _lead in told] == [
        {"사망자 수": "3명", "부상자 수": "5명"},
        {"사망자 수": "5명", "부상자 수": "7명"},
        {"사망자 수": "6명", "부상자 수": "6명"},
    ]
    assert all("가온시" in lead and "배송" not in lead for _figures, lead in told)


def test_a_rumour_and_another_towns_fire_stay_out_of_the_summary(editor):
    story = next(followed("fire", editor))
    assert "사실이 아니다" in summary(story)
    assert not any(words in summary(story) for words in ("알려졌다", "다온시"))
    assert "another place than the rest: S6" in browser_as(editor).get(story.get_desk_url()).text


def test_an_indictment_reaches_the_summary_and_the_deck(editor):
    *_earlier, story = followed("case", editor)
    assert story.content.state.stage == "indictment"
    assert "기소했다" in summary(story) or "재판에 넘겨졌다" in summary(story)
    assert "수사에 착수" not in summary(story)
    story = stories.approve(story, editor)
    slides = draft_deck(source=story, engine="rules").content.slides
    assert any("31일" in slide.full_text for slide in slides if slide.heading == "새로 나온 소식")


@pytest.mark.parametrize(
    ("title", "is_refused"), [("나래군수 유죄", True), ("나래군수 1심 유죄", False)]
)
def test_a_bare_word_of_guilt_is_refused(title, is_refused):
    assert bool(wording_faults(stories.content(title=title))) is is_refused


def test_the_desk_warns_of_a_stage_that_the_cited_sources_dont_show(editor):
    story, desk = next(followed("case", editor)), browser_as(editor)
    assert "don't seem to report" not in desk.get(story.get_desk_url()).text
    state = {"stage": "final", "grounds": {"text": "형이 확정됐습니다.", "sources": ["S1"]}}
    edit_story(story, actor=editor, revision=1, parts={"state": state})
    assert "don't seem to report" in desk.get(story.get_desk_url()).text
