from django.urls import reverse

from crcheck.history.changes import change
from reports.claims import editing
from reports.claims.content import Excerpt
from reports.claims.models import Snapshot
from reports.claims.models.domains import Domain
from reports.claims.starter import load_starter
from reports.claims.weighing.ranking import rank
from reports.claims.weighing.sources import source_from
from reports.claims.weighing.weigh import weigh
from tests.support import claims
from tests.support.newsroom import api_as, browser_as
from tests.support.research import TEXTS, opened, research, stored

RELEASE = (
    "가온시는 3월 1일부터 시내버스 기본요금을 1,500원으로 올린다고 밝혔다. 시는 연료비와 인건비가 "
    "올라 운송 적자가 해마다 커졌다고 설명했다. 청소년과 어린이 요금은 지금 수준으로 묶어 둔다. "
    "늘어난 수입은 낡은 차량을 바꾸고 배차 간격을 줄이는 데 쓸 계획이다. 환승 할인은 유지된다."
)


def source(url, **fields):
    return source_from(claims.snapshot(url=url, **fields), id="S1")


def test_the_starter_table_ranks_pages_and_keeps_staffs_edits(curator):
    load_starter()
    for url, fields, expected in [
        ("https://www.gaon.go.kr/1", {"byline": ""}, ("A", "announcement", "gaon.go.kr")),
        ("https://LAW.go.kr./1", {}, ("A", "statute", "law.go.kr")),
        ("https://law.go.kr/1", {"published": None}, ("C", "statute", "law.go.kr")),
        ("https://law.go.kr.fake.example/1", {}, ("C", "other", "fake.example")),
        ("https://notkosis.kr/1", {"publisher": "한겨레"}, ("C", "other", "notkosis.kr")),
        ("https://blog.gaon.ac.kr/1", {}, ("C", "other", "gaon.ac.kr")),
        ("https://gaon.ac.kr/~kim/1", {}, ("C", "other", "gaon.ac.kr")),
        ("https://m.blog.naver.com/1", {"publisher": "한겨레"}, ("C", "other", "naver.com")),
        ("https://arxiv.org/abs/1", {}, ("S", "preprint", "arxiv.org")),
        (
            "https://scourt.go.kr/1",
            {"title": "[보도자료] 선고"},
            ("A", "announcement", "scourt.go.kr"),
        ),
        ("https://news.jtbc.co.kr/1", {}, ("B", "news", "중앙그룹")),
        ("https://hani.co.kr/1", {"byline": ""}, ("B", "news", "hani.co.kr")),
        ("https://n.news.naver.com/1", {"publisher": "한겨레"}, ("B", "news", "hani.co.kr")),
        ("https://n.news.naver.com/1", {"publisher": "가온일보"}, ("C", "news", "가온일보")),
        ("https://n.news.naver.com/1", {"publisher": "www.segye.com"}, ("B", "news", "segye.com")),
        (
            "https://n.news.naver.com/article/022/0000000001",
            {"publisher": ""},
            ("B", "news", "segye.com"),
        ),
        ("https://v.daum.net/v/1", {"publisher": "프레시안"}, ("C", "news", "pressian.com")),
        ("", {"publisher": "kosis.kr"}, ("C", "other", "kosis.kr")),
        ("", {"publisher": "한겨레"}, ("B", "news", "hani.co.kr")),
        ("", {"publisher": "국가통계포털"}, ("C", "other", "국가통계포털")),
    ]:
        ranked = source(url, **fields)
        assert (ranked.tier, ranked.kind, ranked.owner) == expected, url
    wired = source("https://gaon.example/1", text="(가온=뉴스1) 요금이 오른다.")
    assert wired.origins == (source("https://news1.kr/1").owner,)

    with change(actor=curator, reason="재검토"):
        edited = Domain.objects.get(suffix="re.kr")
        edited.tier = "C"
        edited.save()
        Domain.objects.get(suffix="arxiv.org").delete()
    load_starter()
    assert source("https://gaon.re.kr/1").tier == source("https://arxiv.org/1").tier == "C"


def test_a_source_is_ranked_by_its_outlet_and_the_reason_is_the_true_one(db):
    load_starter()
    naver = "https://n.news.naver.com/mnews/article/028/0000000001"
    for url, fields, tier, reason in [
        ("https://hani.co.kr/1", {}, "B", "table lists 한겨레(hani.co.kr)"),
        (naver, {"publisher": "네이버 뉴스"}, "B", "came from: 한겨레"),
        ("https://m.entertain.naver.com/article/028/0000000001", {}, "B", "came from: 한겨레"),
        ("https://news.zum.com/articles/1", {"publisher": "한겨레신문"}, "B", "came from: 한겨레"),
        ("https://joongang.joins.com/1", {}, "B", "came from: 중앙일보"),
        ("https://joongang.joins.com/~kim/1", {}, "C", "isn't in the tier table"),
        ("https://gaon.example/1", {"publisher": "한겨레"}, "C", "gaon.example isn't in"),
        ("https://v.daum.net/v/1", {"publisher": "가온일보"}, "C", "가온일보, isn't among"),
        ("https://v.daum.net/v/1", {"publisher": "Daum"}, "C", "which outlet it came from"),
        ("https://blog.hani.co.kr/1", {}, "C", "doesn't get the tier of hani.co.kr"),
        (naver, {"published": None}, "C", "no date. With one, it would be tier B"),
        ("https://pnas.org/1", {"title": "[보도자료] 새 연구"}, "A", "press release"),
    ]:
        fields = claims.snapshot_fields(1) | {"url": url, "publisher": "", "byline": ""} | fields
        ranking = rank(Snapshot(**fields))
        assert (ranking.tier, reason in ranking.reason) == (tier, True), (url, ranking.reason)


def test_the_desk_gives_each_sources_reason_through_later_changes(editor):
    load_starter()
    stored(TEXTS[0], outlet="한겨레", url="https://v.daum.net/v/20260302000000001")
    stored(TEXTS[1], outlet="누리신문", url="https://nuri.example/1")
    check = opened(editor)
    research(check, editor)
    ids = {source.publisher: source.id for source in check.content.sources}

    def said(publisher):
        rows = api_as(editor).get(f"/api/v1/checks/{check.pk}/sources/").json()
        return next(row["tier_reason"] for row in rows if row["id"] == ids[publisher])

    desk = browser_as(editor)
    for page in (check.get_desk_url(), f"{check.get_desk_url('source')}?id={ids['한겨레']}"):
        assert "Tier B: It is ranked as the outlet that it came from: 한겨레" in desk.get(page).text
    assert said("누리신문") == "nuri.example isn't in the tier table."
    with change(actor=editor, reason="등록"):
        Domain.objects.create(suffix="nuri.example", name="누리신문", tier="B", kind="news")
    assert said("누리신문").startswith("This tier was given earlier. Today the rules give B")
    editing.edit_source(check, actor=editor, revision=2, source=ids["한겨레"], tier="C")
    assert said("한겨레").startswith("The desk set this tier. The rules give B")


def test_wire_credits_and_reposts_are_read_from_the_text(db):
    for text, origins in [
        ("(가온=연합뉴스) 김가상 기자 = 요금이 오른다.", ("yna.co.kr",)),
        ("로이터통신에 따르면 요금이 오른다.", ("reuters.com",)),
        ("가온 시내버스. (사진=연합뉴스) 요금이 오른다.", ()),
        ("APEC에 따르면 요금이 오른다.", ()),
    ]:
        assert source("https://gaon.example/1", text=text).origins == origins, text
    assert source("https://gaon.example/1", title="[펌] 요금 인상").reposted


def test_five_reprints_of_one_release_count_as_one(db):
    texts = [f"{RELEASE} 이 소식은 {n}면에 실렸다." for n in range(5)] + [claims.words(6)]
    sources = [
        source_from(claims.snapshot(n, text=text), id=f"S{n}") for n, text in enumerate(texts, 1)
    ]
    excerpts = [
        Excerpt(source=s.id, claim="C1", start=0, end=3, text=text[:3], stance="supports")
        for s, text in zip(sources, texts, strict=True)
    ]
    content = claims.content("").model_copy(
        update={"sources": tuple(sources), "excerpts": tuple(excerpts)}
    )
    groups = weigh(claims.drafted(content).content, "C1").groups
    assert [len(group.sources) for group in groups] == [5, 1]
    assert source_from(claims.snapshot(text=RELEASE), id="S7", among=sources[4:]).origins == ("S5",)


def test_editors_and_curators_keep_the_table(editor, curator, contributor):
    add = reverse("admin:claims_domain_add")
    row = {
        "suffix": "https://WWW.Gaon.example/news",
        "name": "가온일보",
        "tier": "B",
        "kind": "news",
    }
    assert browser_as(contributor).post(add, row).status_code == 403
    assert browser_as(curator).post(add, row).status_code == 302
    desk = browser_as(editor)
    for suffix in ("gaon.example", "가온 일보"):
        form = desk.post(add, row | {"suffix": suffix}).context["adminform"].form
        assert list(form.errors) == ["suffix"]
    assert "gaon.example" in desk.get(reverse("admin:claims_domain_changelist")).text
