"""Each constraint of a pack is enforced, or refused by name."""

from datetime import date

import pytest

from crcheck.errors import BadInput
from reports.claims import editing
from reports.claims.planning.constraints import FORMS, refusals
from reports.claims.planning.packs import read_pack
from reports.claims.planning.planner import make_plan
from reports.claims.planning.services import edit_plan, open_check, replan
from reports.claims.research.services import request_research
from reports.claims.starter import load_starter
from reports.claims.weighing.weigh import weigh
from reports.review import workflow
from tests.reports.claims.test_desk import save
from tests.support import claims
from tests.support.newsroom import browser_as, publish
from tests.support.research import TEXTS, research, stored

SOURCES = {
    "S1": {"url": "https://www.gaon.go.kr/1", "published": date(2026, 1, 1)},
    "S2": {"url": "https://n.news.naver.com/1", "publisher": "한겨레"},
    "S3": {"url": "https://m.blog.naver.com/1"},
    "S4": {"url": "https://www.youtube.com/watch?v=1"},
}


def held(constraints):
    return read_pack(claims.pack().to_json() | {"constraints": constraints})


def counted(check):
    return sorted(s.id for group in weigh(check.content, "C1").groups for s in group.sources)


def test_each_constraint_decides_which_sources_count_and_readers_are_told(client, editor):
    load_starter()
    for constraints, left, told in [
        ({"no_sns": True, "paid": False}, "S1 S2", "소셜 미디어"),
        ({"min_tier": "T1"}, "S1", "S·A 등급 자료만"),
        ({"only_domains": ["go.kr", "hani.co.kr"]}, "S1 S2", "go.kr, hani.co.kr"),
        ("exclude_domains: https://www.hani.co.kr/", "S1 S3 S4", "쓰지 않았습니다: hani.co.kr"),
        (["since: 2026-03-02"], "S2 S3 S4", "2026년 3월 2일부터"),
        (["until: 2026-01-01"], "S1", "2026년 1월 1일까지"),
    ]:
        check = claims.researched("A+ B+ C+ C+", claims=held(constraints), changes=SOURCES)
        assert counted(check) == left.split(), constraints
        check = publish(claims.ruled(check, editor, "mostly_true"), editor)
        shown = client.get(f"/checks/{check.pk}/json/").json()
        assert [source["id"] for source in shown["claims"][0]["sources"]] == left.split()
        assert told in shown["notices"][0]


def test_a_source_follows_changes_of_the_constraints_and_of_its_tier(editor):
    check = claims.ruled(claims.researched("B+ C+"), editor, "mostly_true")
    desk = browser_as(editor)
    save(desk, check, "claims", constraints="min_tier: B")
    assert (counted(check), check.content.rulings) == (["S1"], ())
    assert "Breaks a constraint" in desk.get(check.get_desk_url()).text
    check = editing.edit_source(check, actor=editor, revision=3, source="S2", tier="B")
    assert counted(check) == ["S1", "S2"]
    check = replan(check, actor=editor, revision=4, pack=held("min_tier: A"))
    assert counted(check) == []
    save(desk, check, "claims", constraints="")
    assert (counted(check), check.content.held_to) == (["S1", "S2"], ())


def test_research_collects_nothing_that_breaks_one(editor):
    stored(TEXTS[0], outlet="누리신문", url="https://nuri.example/1")
    stored(TEXTS[1], outlet="다솜신문", url="https://dasom.example/1", date="2025-03-02")
    stored(TEXTS[2], outlet="라온신문", url="https://raon.example/1")
    check = open_check(
        pack=held(["exclude_domains: raon.example", "since: 2026-01-01"]), actor=editor
    )
    research(check, editor)
    assert [source.publisher for source in check.content.sources] == ["누리신문"]


def test_any_other_is_refused_by_name_until_it_is_removed(editor):
    odd = ["정부 자료 위주로", "languages: ko, en", "min_tier: Z", "since: 작년", "no_sns: maybe"]
    odd += ["exclude_domains: 블로그", "only_domains: gaon.example/news", "only_domains"]
    assert len(refusals(odd)) == len(odd)
    assert refusals(FORMS.split(" · ")) == []

    pack = held(["no_sns", odd[0]])
    assert ["적용할 수 없어" in risk for risk in make_plan(pack).risks[-2:]] == [False, True]
    check = open_check(pack=pack, actor=editor)
    with pytest.raises(BadInput, match=odd[0]):
        request_research(check, actor=editor)
    check = edit_plan(check, actor=editor, revision=1, stop_conditions=["고시를 찾을 것"])
    check = replan(check, actor=editor, revision=2, pack=pack)
    assert check.content.plan.stop_conditions == ("고시를 찾을 것",)
    check = claims.ruled(check, editor, "unverified")
    with pytest.raises(BadInput, match=odd[0]):
        workflow.approve(check, actor=editor, revision=3)
    save(browser_as(editor), check, "claims", constraints="no_sns")
    assert publish(check, editor).is_public
