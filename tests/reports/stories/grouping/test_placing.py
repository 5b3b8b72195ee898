"""The machine's grouping of stored articles."""

from datetime import timedelta

import pytest
from django.conf import settings
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from crcheck.celery import app
from crcheck.history.models import ChangeEntry
from reports.articles.models import Article, ArticleVersion
from reports.stories.grouping import placing, store, tasks
from reports.stories.grouping.origins import domain_of
from reports.stories.grouping.placing import place_articles
from reports.stories.grouping.selectors import candidates, versions_of
from reports.stories.models import Group, Member
from tests.support import stories
from tests.support.groups import (
    BOTH,
    CLINIC,
    FIRE,
    INQUIRY,
    START,
    arrive,
    group_of,
    grouping,
    placed,
)

pytestmark = pytest.mark.django_db


def test_beat_groups_what_was_stored_and_logs_nothing():
    first, other, second = placed(FIRE), arrive(CLINIC), arrive(FIRE, 1)
    logged = ChangeEntry.objects.count()
    assert app.tasks[settings.CELERY_BEAT_SCHEDULE["group"]["task"]] == tasks.place_articles
    tasks.place_articles()
    assert grouping() == [[first, second], [other]]
    assert (group_of(first).title, group_of(first).article_count) == (FIRE, 2)
    assert ChangeEntry.objects.count() == logged


def test_a_late_article_joins_the_event_of_its_own_days():
    old, recent = placed(FIRE), placed(FIRE, 100)
    before, between, after = arrive(FIRE, -2), arrive(FIRE, 50), arrive(FIRE, 101)
    assert place_articles() == 3
    assert grouping() == [[old, before], [recent, after], [between]]


def test_a_late_article_is_not_joined_to_what_came_more_than_two_days_after_it():
    later = placed(FIRE, 3)
    early, _clinic = arrive(FIRE, 0), arrive(CLINIC, 2)
    place_articles()
    assert group_of(early) != group_of(later)


def test_without_a_possible_date_an_article_counts_from_its_arrival(time_machine):
    time_machine.move_to(START, tick=False)
    articles = [placed(FIRE), placed(FIRE, None), placed(FIRE, 400)]
    assert grouping() == [articles]
    assert group_of(articles[0]).last_at == START


def test_a_call_does_a_bounded_share_and_the_next_goes_on(monkeypatch):
    monkeypatch.setattr(placing, "BATCH", 3)
    monkeypatch.setattr(placing, "SECONDS", -1)
    for day in (0, 0, 50, 0, 0):
        arrive(FIRE, day)
    assert [place_articles() for _ in range(4)] == [1, 3, 1, 0]


def test_two_workers_with_the_same_articles_place_each_once(monkeypatch):
    articles, spans = [arrive(FIRE), arrive(FIRE)], placing._spans

    def overtaken(arrivals):
        monkeypatch.undo()
        assert place_articles() == 2
        return spans(arrivals)

    monkeypatch.setattr(placing, "_spans", overtaken)
    assert place_articles() == 0
    assert grouping() == [articles]


def test_an_article_that_is_committed_after_a_later_one_is_not_missed():
    slow, quick = placed(FIRE), placed(FIRE)
    place_articles()
    Member.objects.filter(article=slow).delete()  # as if it had only now appeared
    place_articles()
    assert grouping() == [[slow, quick]]


def test_a_backlog_is_not_skipped_however_old(monkeypatch, time_machine):
    monkeypatch.setattr(placing, "BATCH", 1)
    articles = [arrive(FIRE) for _ in range(4)]
    time_machine.move_to(timezone.now() + timedelta(days=1))
    for _ in articles:
        place_articles()
    assert grouping() == [articles]


def test_a_bridging_article_empties_a_group_into_the_one_with_a_story():
    fire, inquiry = placed(FIRE), placed(INQUIRY)
    emptied, story = group_of(fire), stories.drafted(of=group_of(inquiry))
    bridge = placed(BOTH)
    assert group_of(fire) == group_of(bridge) == story.group
    assert Group.objects.get(pk=emptied.pk).merged_into == story.group
    assert emptied not in candidates()


@pytest.mark.parametrize("meanwhile", [False, True])
def test_groups_with_stories_are_never_merged(monkeypatch, meanwhile):
    fire, inquiry, read = placed(FIRE), placed(INQUIRY), placing._window_around

    def draft_both():
        for article in (fire, inquiry):
            stories.drafted(of=group_of(article))

    if meanwhile:
        monkeypatch.setattr(placing, "_window_around", lambda *days: (read(*days), draft_both())[0])
    else:
        draft_both()
    placed(BOTH)
    assert group_of(fire) != group_of(inquiry)


def test_only_a_group_that_people_vouch_for_runs_beyond_a_week():
    fire, clinic = placed(FIRE), placed(CLINIC)
    Group.objects.filter(pk=group_of(fire).pk).update(edited=True)
    for day in (2, 4, 6, 8):
        arrive(FIRE, day), arrive(CLINIC, day)
        place_articles()
    assert (group_of(fire).article_count, group_of(clinic).article_count) == (5, 4)


def test_coverage_freshness_and_diversity_each_raise_a_group():
    def event(title, day, *papers):
        for paper in papers:
            number = Article.objects.count()
            article = arrive(title, day, url=f"https://{paper}.example/{number}")
        place_articles()
        return group_of(article)

    wide = event(FIRE, 1, "a", "b", "c")
    even = event(CLINIC, 1, "a", "b")
    lopsided = event(INQUIRY, 1, "a", "www.a", "m.a", "b")
    stale = event("야구 개막전 매진", 0, "a", "b", "c")
    assert list(candidates()) == [wide, even, lopsided, stale]
    assert [(g.diversity, g.lacks_diversity) for g in (even, lopsided)] == [
        (0.5, False),
        (0.25, True),
    ]


def test_an_origin_is_the_outlets_domain_and_never_the_portals():
    portal = "https://n.news.naver.com/article/001/000000000"
    known = placed(FIRE, 0, outlet="가상일보", url="https://news.gasang.example/1")
    placed(FIRE, 1, outlet="가상일보", url=f"{portal}1")
    placed(FIRE, -1, outlet="누리신문", url=f"{portal}2")
    group = group_of(known)
    assert [domain_of(v) for v in versions_of(group)] == ["", "gasang.example", "gasang.example"]
    assert group.outlet_count == 2


def cost_of_placing(day):
    """Queries, and the steps of SQLite's engine, which count the rows that it visits."""
    placed(FIRE, day)
    arrive(FIRE, day)
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    with CaptureQueriesContext(connection) as queries:
        assert place_articles() == 1
    connection.connection.set_progress_handler(None, 1)
    return len(queries), len(steps)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="counts SQLite's steps")
def test_placing_an_article_costs_no_more_in_an_old_archive(time_machine):
    queries, steps = cost_of_placing(-3000)
    days = [START + timedelta(day) for day in range(-2000, 200) if abs(day + 1000) > 10]
    articles = Article.objects.bulk_create(Article() for _ in days)
    groups = Group.objects.bulk_create(
        Group(first_at=day, last_at=day, article_count=1) for day in days
    )
    Member.objects.bulk_create(
        Member(group=group, article=article, at=group.last_at, topic={"화재": 1})
        for group, article in zip(groups, articles, strict=True)
    )
    time_machine.move_to(timezone.now() + timedelta(days=1))
    for day in (-1000, 220):  # back-dated, and after everything
        later_queries, later_steps = cost_of_placing(day)
        assert later_queries <= queries + 1  # which moves the bookmark
        assert later_steps < steps + len(days) / 4


@pytest.mark.skipif(connection.vendor != "sqlite", reason="counts SQLite's steps")
def test_placing_an_article_costs_no_more_in_a_group_of_a_thousand(time_machine):
    first = Member.objects.get(article=placed(FIRE))
    costs = []
    for size in (100, 1000):
        missing = range(size - Member.objects.count())
        articles = Article.objects.bulk_create(Article() for _ in missing)
        for article in articles:
            article.latest = ArticleVersion.objects.create(article=article, title=FIRE)
        Article.objects.bulk_update(articles, ["latest"])
        Member.objects.bulk_create(
            Member(group=first.group, article=article, at=START, topic=first.topic)
            for article in articles
        )
        store.save(first.group)
        time_machine.move_to(timezone.now() + timedelta(days=1))
        costs.append(cost_of_placing(0))
        assert Group.objects.get().article_count == size + 2
    (queries, steps), (later_queries, later_steps) = costs
    assert later_queries == queries
    assert later_steps <= steps


def test_a_group_that_grows_has_the_figures_of_a_fresh_count():
    for number, (title, day) in enumerate([(FIRE, 1), (INQUIRY, 0), (BOTH, 2)]):
        placed(title, day, url=f"https://a.example/{number}")
    for day in (0.5, -1, 1.5):
        placed(BOTH, day)
    (group,) = candidates()
    figures = ("article_count", "outlet_count", "diversity", "first_at", "last_at", "rank", "title")
    grown = candidates().values(*figures).get()
    store.save(group)
    assert grown == candidates().values(*figures).get()
    assert (group.article_count, group.outlet_count, group.diversity) == (6, 4, 0.5)


def test_a_group_stored_without_a_summary_takes_new_articles():
    articles = [placed(FIRE), placed(FIRE)]
    Group.objects.update(summary=None)
    Member.objects.update(topic={"물류": 0.4, "창고": 0.5, "화재": 0.3, "소방대": 0.5, "진화": 0.5})
    articles.append(placed(FIRE, 1))
    assert grouping() == [articles]
    assert group_of(articles[0]).article_count == 3


def test_a_late_article_joins_the_early_days_of_a_long_kept_group():
    first = placed(FIRE)
    Group.objects.update(edited=True)
    for day in range(2, 20, 2):
        placed(FIRE, day)
    assert group_of(placed(FIRE, 1)) == group_of(first)
