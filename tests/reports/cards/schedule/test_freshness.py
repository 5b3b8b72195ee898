from datetime import timedelta

import pytest
from django.conf import settings

from crcheck.alerts.models import Alert
from crcheck.alerts.services import open_alerts
from crcheck.jobs.models import Job
from reports.cards.models import Deck
from reports.cards.schedule import tasks
from reports.review import workflow
from reports.review.models import Status
from reports.stories.models import Story
from tests.support import cards, stories
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import publish

DAY, TICK, SECOND = timedelta(hours=24), timedelta(minutes=30), timedelta(seconds=1)


@pytest.fixture
def deck(clock, editor):
    return publish(cards.drafted(publish(stories.drafted(), editor)), editor)


def beat():
    """The kinds of job that one tick starts, which are then run."""
    tasks.redraft()
    return [job.kind for job in run_due_jobs()]


def approve_update(editor):
    story = Story.objects.get()
    workflow.approve(story, actor=editor, revision=story.newest.number, reason="새 보도 추가")


def test_beat_looks_every_30_minutes():
    every = {entry["task"]: entry["schedule"] for entry in settings.CELERY_BEAT_SCHEDULE.values()}
    assert every[tasks.redraft.name] == TICK.total_seconds()
    assert every[tasks.fill_slots.name] <= 60


def test_a_news_deck_is_dated_after_24_hours_and_an_evergreen_one_never(deck, editor, clock):
    tips = publish(cards.evergreen(), editor)
    clock.shift(DAY - SECOND)
    assert not deck.is_dated
    clock.shift(SECOND)
    assert deck.is_dated
    clock.shift(1000 * DAY)
    assert not tips.is_dated


def test_an_expired_deck_is_left_alone_while_its_story_has_no_new_article(deck, clock):
    clock.shift(DAY)
    assert beat() == []


def test_a_new_article_reaches_an_expired_deck_through_the_approved_story(deck, editor, clock):
    later = stories.LATER | {"title": "가온시 창고 화재 복구", "body": "창고 복구가 시작됐다."}
    stories.join(Story.objects.get().group, later)
    clock.shift(DAY - SECOND)
    assert beat() == []
    clock.shift(SECOND)
    assert beat() == ["draft_story"]
    assert beat() == []

    approve_update(editor)
    assert beat() == ["draft_deck"]
    redraft = Deck.objects.latest("pk")
    assert redraft.status == Status.AI_DRAFT
    assert later["title"] in [credit.headline for credit in redraft.content.credits]
    assert list(Deck.objects.published()) == [deck]

    workflow.reject(redraft, actor=editor, revision=1, reason="필요 없음")
    assert beat() == []


def test_after_five_redrafts_in_24_hours_it_stops_and_alerts_once(deck, clock):
    def tick_and_fail():
        tasks.redraft()
        started = Job.objects.filter(status=Job.Status.QUEUED).update(status=Job.Status.FAILED)
        clock.shift(TICK)
        return started

    stories.join(Story.objects.get().group, stories.LATER)
    clock.shift(DAY)
    assert [tick_and_fail() for _ in range(5)] == [1] * 5
    assert not Alert.objects.exists()
    assert [tick_and_fail() for _ in range(3)] == [0] * 3
    assert Alert.objects.get().path == deck.source.get_desk_url()

    clock.shift(DAY - 8 * TICK - SECOND)
    assert tick_and_fail() == 0
    assert tick_and_fail() == 1
    assert not open_alerts().exists()
