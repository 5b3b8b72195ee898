"""Refitting with a newsroom's own decisions, and switching. All articles here are fictional."""

import io
import json

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from crcheck.errors import NotAllowed
from crcheck.history.models import ChangeEntry
from crcheck.jobs import runner
from crcheck.korean.article import parse_article
from criteria.learning.model import shipped_model
from criteria.library import load_library
from criteria.models import Fitting
from criteria.screening import Screening
from criteria.starter import load_starter
from reports.audits.decisions import labelled_rows
from reports.audits.drafting.engines.base import Case
from reports.audits.learning import services
from reports.review import workflow
from tests.support import articles
from tests.support.newsroom import audit, browser_as, publish, questions

pytestmark = pytest.mark.usefixtures("starter")

PAGE = "/admin/criteria/fitting/"
GOODS = ["베개", "이불", "수건", "양말", "우산", "냄비", "접시", "가방", "모자"]


def offer(number):
    """A kind of article that the shipped model faults, and that this newsroom lets pass."""
    goods = f"{GOODS[number % 9]} {number + 2}종"
    return {
        "title": f"조합원 장터, {goods} 할인 프로모션",
        "body": (
            f"생활협동조합이 {goods} 할인 행사를 진행한다고 밝혔다.\n"
            f"이달 말까지 구매 고객에게 {number + 10}% 할인 쿠폰을 제공하고 사은품도 증정한다.\n"
            "자세한 내용은 공식 홈페이지에서 확인할 수 있다."
        ),
    }


def post(number):
    body = (
        f"{number + 1}일 한 온라인 커뮤니티에 식당에서 쫓겨났다는 글이 올라왔다. 작성자 A씨는 "
        "“아이를 데려갔다고 나가라더라”고 적었다. 누리꾼들은 “너무하다” 등의 반응을 보였다."
    )
    return {"title": f"식당서 쫓겨난 {number + 2}명의 사연", "body": body}


@pytest.fixture
def labelled(tmp_path):
    path = tmp_path / "ours.jsonl"
    fault = {"criteria": ["1-8-1"], "certainty": "clear"}
    rows = [{**offer(number), "faults": []} for number in range(24)]
    rows += [{**post(number), "faults": [fault]} for number in range(16)]
    path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return str(path)


def reject(report, editor):
    workflow.reject(report, actor=editor, revision=report.newest.number, reason="싣지 않는다")


def learn(*arguments):
    out = io.StringIO()
    call_command("learn", *arguments, "--json", stdout=out, stderr=io.StringIO())
    return [json.loads(line) for line in out.getvalue().splitlines()]


def test_it_shows_held_back_scores_and_switches_only_when_told(labelled):
    (new,) = learn(labelled)
    held = new["before"]["left_alone"]["total"]
    assert 0 < held < new["held_back"] == 40 - new["learnt_from"]
    assert new["before"]["left_alone"] == {"count": 0, "total": held}
    assert new["after"]["left_alone"] == {"count": held, "total": held}
    assert (new["in_use"], load_library().model) == (False, shipped_model())

    before = audit(offer(50))
    learn("--use", new["version"])
    after = audit(offer(50))
    assert (before.content.model, after.content.model) == (shipped_model().version, new["version"])
    assert questions(before)
    assert not questions(after)


def test_the_choice_outlives_a_restart_and_the_old_version_can_be_restored(labelled):
    (new,) = learn(labelled, "--yes")
    load_starter()
    assert [(row["version"], row["in_use"]) for row in learn("--list")] == [
        (new["version"], True),
        (shipped_model().version, False),
    ]
    learn("--use", shipped_model().version, "--reason", "너무 너그럽다")
    assert ChangeEntry.objects.latest("pk").reason == "너무 너그럽다"
    assert questions(audit(offer(50)))


def test_a_correction_leaves_other_kinds_of_fault_alone(labelled):
    learn(labelled, "--yes")
    body = (
        "가람시의 한 아파트에서 40대 A씨가 숨진 채 발견됐다. 경찰은 A씨가 극단적 선택을 한 것으로 "
        "보고 있다."
    )
    chances = Case(parse_article("40대 숨진 채 발견", body), load_library(), Screening()).chances
    assert chances["1-5-5"].fault > 0.5


@pytest.mark.parametrize(
    ("arguments", "cause"), [((), "15"), (("--use", "nothing"), "nothing"), (("no.jsonl",), "no.j")]
)
def test_a_refusal_names_its_cause_and_stores_nothing(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        learn(*arguments)
    assert Fitting.objects.count() == 1


def test_a_curator_refits_from_the_editors_decisions_and_confirms(curator, editor):
    for number in range(services.MIN_ARTICLES):
        publish(audit(post(number)), editor)
        reject(audit({**articles.SOUND, "title": f"보건소 {number}번째 소식"}), editor)
    desk = browser_as(curator)
    desk.post(f"{PAGE}refit/")
    assert 'http-equiv="refresh"' in desk.get(PAGE).text
    runner.execute(runner.claim())

    new = Fitting.objects.get(is_shipped=False)
    confirm = reverse("admin:criteria_fitting_use", args=[new.version])
    assert confirm in desk.get(PAGE).text
    desk.post(confirm, {"change_reason": ""})
    assert services.version_in_use() == shipped_model().version
    desk.post(confirm, {"change_reason": "우리 기준에 맞다"})
    assert (services.version_in_use(), new.created_by) == (new.version, curator)
    assert "우리 기준에 맞다" in desk.get(reverse("admin:changelog")).text


def test_a_report_turned_down_with_findings_standing_teaches_nothing(editor):
    reject(audit(offer(0)), editor)
    reject(audit(articles.SOUND), editor)
    assert [row["title"] for row in labelled_rows(judged_only=True)] == [articles.SOUND["title"]]


def test_articles_of_one_kind_are_refused(tmp_path):
    path = tmp_path / "sound.jsonl"
    path.write_text("\n".join(json.dumps({**offer(n), "faults": []}) for n in range(40)))
    with pytest.raises(CommandError, match="40"):
        learn(str(path), "--yes")


def test_too_few_decisions_are_refused_before_a_job_is_queued(curator):
    (message,) = browser_as(curator).post(f"{PAGE}refit/", follow=True).context["messages"]
    assert "15" in str(message)
    assert runner.claim() is None


def test_refitting_the_version_in_use_keeps_its_comparison(labelled):
    (first,), (second,) = learn(labelled, "--yes"), learn(labelled)
    assert second == first


def test_an_editor_may_look_but_neither_refit_nor_switch(editor):
    desk, version = browser_as(editor), shipped_model().version
    assert version in desk.get(PAGE).text
    assert desk.post(f"{PAGE}refit/").status_code == 403
    assert desk.post(f"{PAGE}use/{version}/", {"change_reason": "x"}).status_code == 403
    with pytest.raises(NotAllowed):
        services.use_model(version=version, actor=editor, reason="x")
