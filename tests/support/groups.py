"""Fictional articles for stored grouping: a fire, its inquiry, and a clinic's hours."""

from datetime import UTC, datetime, timedelta
from itertools import count

from reports.stories.grouping.placing import place_articles
from reports.stories.models import Group, Member
from tests.support import stories

START = datetime(2026, 3, 2, tzinfo=UTC)
FIRE = "물류창고 화재, 소방대 진화"
INQUIRY = "국과수 감식, 발화 지점 규명"
BOTH = f"{FIRE}… {INQUIRY}"
CLINIC = "보건소, 토요일 오전 진료"

_numbers = count()


def arrive(title, day=0, **fields):
    """Store an article, from an outlet of its own unless `url` says otherwise. Returns its id."""
    number = next(_numbers)
    date = None if day is None else (START + timedelta(day)).isoformat()
    made = {"url": f"https://paper{number}.example/1", "body": "." * (number + 1), "date": date}
    return stories.stored({"title": title, **made, **fields}).article_id


def placed(title, day=0, **fields):
    article = arrive(title, day, **fields)
    place_articles()
    return article


def group_of(article):
    return Group.objects.get(members__article=article)


def grouping():
    """The articles of each group."""
    groups = {}
    for group, article in Member.objects.order_by("article").values_list("group", "article"):
        groups.setdefault(group, []).append(article)
    return list(groups.values())
