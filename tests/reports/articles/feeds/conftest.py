"""A fictional outlet on the loopback interface, with a feed and its article pages."""

import random
from datetime import timedelta
from xml.sax.saxutils import escape

import pytest
from django.utils import timezone

from crcheck.history.changes import System, change
from crcheck.jobs import runner
from crcheck.jobs.models import Job
from reports.articles.feeds import upkeep
from reports.articles.models import Feed, FeedItem, FeedState

WORDS = (
    "시의회 예산 도서관 주민 공청회 버스 노선 하천 공원 학교 급식 시장 상인 교량 보수 조례 "
    "위원회 복지관 청년 주택 어린이 병원 축제 도로 설계 용역 감사 계획 일정 의견"
)


def story(seed, sentences=12):
    """Korean-looking text that shares little with that of another seed."""
    choose = random.Random(seed).sample
    return [f"{' '.join(choose(WORDS.split(), 8))} 문제를 다뤘다." for _ in range(sentences)]


class Paper:
    def __init__(self, web):
        self.web, self._items = web, []
        self.url = web.serve("/rss", self.xml)

    @property
    def xml(self):
        return f"<rss><channel><title>가상일보</title>{''.join(self._items)}</channel></rss>"

    def publish(
        self, title, *, body=None, age=timedelta(0), section="", outlet="가상일보", head=""
    ):
        """Adds a page, lists it first in the feed, and returns its path."""
        path = f"/news/{len(self.web._routes)}"
        text = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in body or story(path))
        self.web.serve(
            path,
            f'<html><head><meta property="og:title" content="{title}">{head}'
            f'<meta property="og:site_name" content="{outlet}"></head><body><h1>{title}</h1>'
            f'<article itemprop="articleBody">{text}</article></body></html>',
        )
        date = "" if age is None else f"{timezone.localtime() - age:%Y.%m.%d %H:%M:%S}"
        self.list(
            f"<title>{escape(title)}</title><link>{path}</link><pubDate>{date}</pubDate>"
            f"<category>{section}</category>"
        )
        return path

    def list(self, item):
        self._items.insert(0, f"<item>{item}</item>")
        self.web.serve("/rss", self.xml)

    def unlist_oldest(self):
        self._items.pop()
        self.web.serve("/rss", self.xml)

    def watch(self, **fields):
        with change(actor=System("test"), reason="test"):
            return Feed.objects.create(**{"name": "가상일보", "url": self.url, **fields})

    def work(self):
        """Runs what is due, and leaves the audits queued."""
        audits = Job.objects.filter(kind="audit", status="queued")
        while True:
            audits.update(due_at=timezone.now() + timedelta(days=1))
            if not (job := runner.claim()):
                return
            runner.execute(job)
            assert job.status != "failed", job.error

    def poll(self):
        """A tick of beat, as if a day had passed since the last poll."""
        FeedState.objects.update(polled_at=timezone.now() - timedelta(days=1))
        upkeep.tick()
        self.work()
        return self.outcomes

    @property
    def outcomes(self):
        return dict(FeedItem.objects.values_list("title", "outcome"))

    def why(self, title):
        return FeedItem.objects.get(title=title).reason


@pytest.fixture
def paper(db, web):
    return Paper(web)


@pytest.fixture(name="story")
def story_fixture():
    return story


@pytest.fixture
def paid(claude, settings):
    settings.CRCHECK_ENGINE = "claude"
    settings.CRCHECK_CLAUDE_ARTICLE_BUDGET = 0.02
    return claude
