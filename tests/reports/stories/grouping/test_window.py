"""Grouping articles by event. The articles are fictional."""

import cProfile
import io
import json
import pstats
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import CommandError, call_command

from reports.stories.grouping.batch import Item, group_items
from reports.stories.grouping.topics import WORDS, blend
from reports.stories.grouping.window import LONGEST, WINDOW, Window

START = datetime(2026, 3, 2, tzinfo=UTC)
FIRE = {"창고": 1, "화재": 1, "소방": 1}
ROWS = [
    {
        "id": "fire-1",
        "title": "가람군 물류창고 화재, 5시간 만에 진화",
        "body": "2일 가람군의 물류창고에서 화재가 나 소방당국이 5시간 만에 불을 껐다.",
        "date": "2026-03-02",
    },
    {
        "id": "clinic",
        "title": "가람군 보건소, 토요일 오전에도 진료",
        "body": "가람군 보건소가 9월부터 토요일 오전 진료를 시작한다.",
        "date": "2026-03-02",
    },
    {"id": "fire-2", "title": "", "body": "소방당국은 가람군 물류창고 화재를 진화했다고 밝혔다."},
    {"id": "wordless", "title": "…", "body": ""},
]


def group(tmp_path, rows, output):
    path = tmp_path / "articles.jsonl"
    path.write_text("\n".join(json.dumps(row) for row in rows))
    call_command("stories", "group", str(path), "--json", stdout=output, stderr=io.StringIO())


def report(number):
    """The topic of a report on the fire, with many words that no other report has."""
    return {f"word {number} {n}": 0.05 for n in range(WORDS - len(FIRE))} | FIRE


def members(window):
    return sorted(sorted(group.members) for group in window.open)


def test_every_good_row_is_in_one_story_even_when_another_is_bad(db, tmp_path):
    a_year_later = {**ROWS[0], "id": "fire-next-year", "date": "2027-03-02"}
    output = io.StringIO()
    with pytest.raises(CommandError, match="Failed: 1"):
        group(tmp_path, [a_year_later, {"id": "empty"}, *ROWS], output)

    stories = [json.loads(line) for line in output.getvalue().splitlines()]
    assert [story["external_ids"] for story in stories] == [
        ["fire-next-year"],
        ["fire-1", "fire-2"],
        ["clinic"],
        ["wordless"],
    ]
    assert stories[1]["title"] == ROWS[0]["title"]


@pytest.mark.parametrize(("late", "groups"), [(0, [[1, 2]]), (1, [[2]])])
def test_a_group_takes_articles_until_its_window_ends(late, groups):
    window = Window()
    window.add(1, FIRE, START)
    over = window.add(2, FIRE, START + WINDOW + timedelta(seconds=late))
    assert members(window) == groups
    assert [group.members for group in over] == [[1]] * late


def test_a_daily_column_is_not_one_endless_event():
    window, days = Window(), LONGEST.days + 1
    over = [g for day in range(days + 1) for g in window.add(day, FIRE, START + timedelta(day))]
    assert [group.members for group in over] == [list(range(days))]


def test_an_article_that_tells_both_angles_joins_two_groups():
    window, inquiry = Window(), {"경찰": 1, "감식": 1, "원인": 1}
    window.add(1, FIRE, START)
    window.add(2, inquiry, START)
    assert members(window) == [[1], [2]]
    window.add(3, FIRE | inquiry, START)
    assert members(window) == [[1, 2, 3]]


def test_what_an_article_is_compared_with_does_not_grow_with_the_archive():
    window, sizes = Window(), []
    for day in range(400):
        window.add(day, {f"word {day} {n}": 1 for n in range(20)}, START + timedelta(day))
        held = sum(map(len, window._holding.values()))
        sizes.append((len(window.open), held))
    assert sizes[-1] == sizes[10]


def test_an_article_costs_no_more_in_an_event_of_a_thousand_than_of_a_hundred():
    def calls_an_article(count):
        items = [Item(str(n), "화재", "", START, report(n)) for n in range(count)]
        with cProfile.Profile() as profile:
            (event,) = group_items(items)
        assert len(event.external_ids) == count
        return pstats.Stats(profile).total_calls / count

    assert calls_an_article(1000) <= 1.02 * calls_an_article(100)  # the first has nothing to join


def test_a_large_group_learns_the_words_of_a_new_turn():
    topic = {f"word {n}": 0.2 / (n + 1) ** 0.7 for n in range(WORDS)}
    for articles in range(1000, 1030):
        topic = blend(topic, articles, {"방화": 0.3, "구속": 0.3})
    assert len(topic) == WORDS
    assert topic["방화"] == max(topic.values())
