"""The same article twice is one; a changed one is a new version; a near-copy is linked."""

import json
from collections import defaultdict
from itertools import combinations

import pytest

from crcheck.history.changes import System
from reports.articles import copies
from reports.articles.addresses import canonical_address, registered_domain
from reports.articles.archive import background_of
from reports.articles.incoming import Incoming
from reports.articles.models import Article, Bucket, Copy, Outlet
from reports.articles.services import find_article, store_article
from reports.audits.samples import sample_articles
from tests.support import articles

STORY, OTHER_STORY = (sample.body for sample in sample_articles()[:2])


def store(**fields):
    incoming = Incoming.from_fields({**articles.SOUND, **fields})
    return store_article(incoming=incoming, actor=System("test"))


@pytest.mark.parametrize(
    "forms",
    [
        [
            "https://www.news.co.kr/view?no=7&sec=1",
            "http://m.news.co.kr/view/?sec=1&utm_source=x&no=7&fbclid=1#top",
            "https://NEWS.co.kr:443/amp/view?no=7&sec=1",
        ],
        [
            "https://n.news.naver.com/mnews/ranking/article/001/0000000007?ntype=RANKING",
            "https://m.entertain.naver.com/article/001/0000000007",
            "https://news.naver.com/main/read.naver?mode=LSD&oid=001&aid=0000000007",
        ],
        [
            "https://v.daum.net/v/20260101000000007?f=m",
            "http://news.v.daum.net/v/20260101000000007",
        ],
        ["https://news.co.kr/기사/7", "https://news.co.kr/%EA%B8%B0%EC%82%AC/7"],
    ],
)
def test_the_forms_of_an_address_are_one(forms):
    assert len({canonical_address(url) for url in forms} - {""}) == 1
    assert all(map(canonical_address, forms))


def test_different_pages_keep_different_addresses():
    urls = [f"https://news.co.kr/{end}" for end in ("v?no=7", "v?no=8", "v?sid=7", "#/7", "#/8")]
    urls += ["https://biz.news.co.kr/v?no=7", "https://news.co.kr/v?t=%B0%A1"]
    urls += ["https://news.co.kr/v?t=%B3%AA"]
    urls += ["https://news.co.kr/v?ref_no=7", "https://news.co.kr/v?ref_no=8"]
    assert len(set(map(canonical_address, urls))) == len(urls)
    assert canonical_address("https://news.co.kr/") == ""


def test_domains_know_korean_suffixes():
    hosts = ["https://m.news.co.kr/a", "www.city.go.kr", "a.b.example.com", "http://127.0.0.1/"]
    assert list(map(registered_domain, hosts)) == ["news.co.kr", "city.go.kr", "example.com", ""]


@pytest.mark.django_db
class TestStoring:
    def test_the_same_text_at_one_outlet_is_one_article(self):
        first = store(outlet="가상일보", url="https://news.example/1")
        pasted = store(outlet="가상일보", body=articles.SOUND["body"].replace("\n", ""))
        assert pasted == first == store(url="https://m.news.example/1?utm_source=x")
        assert store(outlet="다른일보").article != first.article

    def test_changed_text_at_one_address_is_a_new_version_once(self):
        url = "https://news.example/1"
        first, second = store(url=url), store(url=url, title="고친 제목")
        assert first != second == Article.objects.get().latest
        assert [store(url=url), store(url=url, title="고친 제목")] == [first, second]

    def test_another_story_at_a_known_address_is_another_article(self):
        url = "https://news.example/section/society"
        first = store(url=url, title="첫째", body=STORY)
        other = {"url": url, "title": "둘째", "body": OTHER_STORY}
        assert find_article(incoming=Incoming.from_fields(other)) is None
        second = store(**other)
        assert second.article != first.article
        assert store(**other) == second

    def test_a_story_that_was_retitled_and_cut_is_still_a_version(self):
        url = "https://news.example/1"
        first = store(url=url, title="첫째", body=STORY)
        assert store(url=url, title="둘째", body=STORY[:100]).article == first.article

    def test_a_portals_copy_is_not_taken_for_the_outlets_earlier_wording(self):
        def fetched(body, **links):
            incoming = Incoming("가상 제목", body, origin="fetched", **links)
            return store_article(incoming=incoming, actor=System("test"))

        own = "https://news.example/1"
        portal = fetched(STORY, url="https://v.daum.net/v/20260101000000007", origin_url=own)
        original, edited = fetched(STORY[:-40], url=own), fetched(STORY[:-80], url=own)
        assert portal.article == original.article
        assert background_of(original).previous is None
        assert background_of(edited).previous.version == original.pk

    def test_an_outlet_is_keyed_on_its_own_domain_and_never_the_portals(self):
        portal = store(outlet="가상일보", url="https://n.news.naver.com/article/999/0000000001")
        store(title="둘째", outlet="가상일보", url="https://www.gasang.co.kr/2")
        store(title="셋째", outlet="가상 경제", url="https://news.gasang.co.kr/3")
        outlet = Outlet.objects.get()
        assert (outlet.name, outlet.domain, outlet.articles.count()) == (
            "가상일보",
            "gasang.co.kr",
            3,
        )
        assert portal.article.outlet == outlet

    def test_a_near_copy_is_linked_both_ways_and_another_story_is_not(self):
        wire = store(outlet="가상통신", body=STORY)
        copy = store(
            outlet="베낀일보", body=STORY.replace("말했다", "밝혔다") + "\n덧붙인 문장이다."
        )
        store(outlet="다른일보", body=OTHER_STORY)
        pair = (wire.article_id, copy.article_id)
        assert set(Copy.objects.values_list("article", "other")) == {pair, pair[::-1]}

    def test_the_index_stops_growing_for_a_much_reprinted_text(self):
        last = [store(outlet=f"일보{n}", body=STORY) for n in range(copies.BUCKET_SIZE + 3)][-1]
        assert Bucket.objects.count() == copies.BANDS * copies.BUCKET_SIZE
        assert last.article.copies.count() == copies.BUCKET_SIZE

    def test_real_copies_are_linked_and_little_else(self, shared_data):
        groups = defaultdict(list)
        with (shared_data / "articles" / "news_politics.jsonl").open(encoding="utf-8") as file:
            for row in map(json.loads, file):
                groups[row["group"]].append(store(**row).article_id)
        pairs = [pair for group in groups.values() for pair in combinations(group, 2)]
        linked = {(a, b) for a, b in Copy.objects.values_list("article", "other")}
        assert sum(a == b or (a, b) in linked for a, b in pairs) >= 44
        assert len({frozenset(p) for p in linked} - {frozenset(p) for p in pairs}) <= 1


def test_stored_bands_stay_valid_across_upgrades():
    assert copies.bands(frozenset(f"{n:05}" for n in range(100)))[:2] == [
        4343762316059276831,
        -5727931434494697016,
    ]
