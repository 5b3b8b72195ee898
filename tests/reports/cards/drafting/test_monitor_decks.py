"""A published monitor as a deck, and what happens to the deck when its reports change."""

import re
from dataclasses import replace
from datetime import date

import pytest

from crcheck.errors import BadInput, Conflict
from crcheck.jobs.services import run_now
from crcheck.korean.article import Span
from criteria.models import Question
from reports.audits.editing import FindingEdit, edit_report
from reports.audits.models.replies import AnswerStatus
from reports.audits.replies import services as replies
from reports.cards.drafting.material.monitors import lapsed_in
from reports.cards.drafting.services import request_deck
from reports.cards.editing import SlideEdit, edit_deck
from reports.cards.gates.approval import failures
from reports.cards.models import Deck
from reports.monitors.counting.measuring import MEASURE
from reports.monitors.editing import count_again
from reports.review import workflow
from reports.review.models import Status
from tests.support import articles, cards
from tests.support.colleagues import another_draft
from tests.support.drafting import draft_deck
from tests.support.jobs import run_due_jobs
from tests.support.monitors import FAULTED, counts_of, start
from tests.support.newsroom import api_as, audit, browser_as, publish, questions
from tests.support.replays import replayed
from tests.support.samples import approved, fresh

WORDED = "독자가 사실을 판단하기 어렵게 만드는 보도입니다."


def claude_writes(claude, text=WORDED, heading="소각장 보도, 무엇이 문제였나"):
    def reply(request):
        ids = re.findall(r"^(P\d+) (?!\[고정\])", request.user, re.MULTILINE)
        slide = {"heading": "되풀이된 문제", "text": text, "quotation": "", "visual_hint": "돋보기"}
        return {"heading": heading, "slides": [slide | {"point": id} for id in ids]}

    claude.replies["WrittenDeck"] = reply
    cards.claude_checks(claude)


def by_rules(monitor):
    return draft_deck(source=monitor, engine="rules")


def said(deck):
    return {slide.heading: slide.full_text for slide in deck.content.slides}


def both_engines(monitor, claude):
    claude_writes(claude)
    made = []
    for engine in ("rules", "claude"):
        content = draft_deck(source=monitor, engine=engine).content
        assert (content.engine, content.type, content.failures) == (engine, "monitor", ())
        assert failures(content, fresh(monitor)) == []
        assert content.slides[-2].heading == "이 조사의 한계"
        made.append(content)
    ours, claudes = made
    for one, other in zip(ours.slides, claudes.slides, strict=True):
        assert one.quotation == other.quotation
        assert one.set_lines == other.set_lines
    return ours


def answer(report, editor, text="제목은 주민 반응을 옮긴 것입니다."):
    made = replies.record_answer(report=report, actor=editor, channel="phone", text=text)
    return replies.decide_answer(made, actor=editor, status=AnswerStatus.APPROVED)


def withdraw(report, editor):
    workflow.withdraw(report, actor=editor, revision=fresh(report).newest.number, reason="오판")


def correct(report, editor, **changes):
    edit_report(report=fresh(report), actor=editor, revision=1, reason="다시 읽음", **changes)
    return approved(report, editor)


@pytest.fixture
@replayed
def deck(public_monitor, editor):
    return approved(by_rules(public_monitor), editor)


@pytest.mark.parametrize("faulted", [(), ("bait",), FAULTED])
def test_a_small_monitor_passes_the_gates(claude, monitor, coverage, editor, faulted):
    for name in faulted:
        publish(coverage[name], editor)
    workflow.close(coverage["hearing"], actor=editor, revision=1)
    content = both_engines(approved(monitor, editor), claude)
    text = "\n".join(slide.full_text for slide in content.slides)
    assert "언론사 5곳이 낸 관련 기사 9건" in content.slides[0].full_text
    assert f"편집자가 읽은 기사: 9건 중 {len(faulted) + 1}건" in text
    assert ("%" in text, "(표본 적음)" in text) == (False, True)
    assert "따옴표와 취재원(기계 집계)" in [slide.heading for slide in content.slides]
    assert ("반론을 요청하지 않았습니다" in text) == bool(content.credits) == bool(faulted)


def test_a_large_monitor_passes_the_gates_as_its_faults_grow(claude, starter, editor):
    drafts = [
        audit(
            {
                "title": f"소각장 공청회 {number + 1}번째 소식",
                "body": f"소각장 자료는 {number + 100}쪽에 실렸다.\n{articles.SOUND['body']}",
                "outlet": f"{'가나다라마바사아자차카타파하'[number % 14]}람일보",
                "date": "2026-03-17 09:00",
            }
        )
        for number in range(80)
    ]
    for draft in drafts[:25]:
        workflow.close(draft, actor=editor, revision=1)
    library = {q.key[:5]: q.key for q in Question.objects.filter(key__regex="^1-[1-3]")}
    faults = [key for key in list(library.values())[:7] for _twice in range(2)]
    for added in ([], faults[:1], faults[1:]):
        for key in added:
            draft = drafts.pop()
            spans = [Span("body", 0, draft.article.body.index("\n"))]
            finding = FindingEdit(key, "근거가 없습니다.", spans, ["kja_ethics_1"])
            correct(draft, editor, findings=[finding])
        monitor = start(editor, since=date(2026, 3, 17))
        run_now(kind=MEASURE, payload={"monitor": monitor.pk}, title="측정")
        content = both_engines(approved(monitor, editor), claude)
        assert "기사 80건" in content.slides[0].full_text
        assert not any("표본 적음" in slide.full_text for slide in content.slides)
    faults = counts_of(monitor).faults
    assert [bar.label for bar in content.slides[2].visual.items] == [f.name for f in faults[:5]]
    assert "7가지 중 많은 5가지" in content.slides[2].alt
    assert [slide.heading for slide in content.slides[3:7]] == [f.name for f in faults[:4]]
    assert all(fault.name in content.slides[-1].alt for fault in faults[4:])


def test_an_example_is_its_articles_exact_words_and_is_credited(deck, coverage):
    quoting = [slide for slide in deck.content.slides if slide.quotation]
    assert len(quoting) == 2
    for slide, credit in zip(quoting, deck.content.credits, strict=True):
        [article] = [r.article for r in coverage.values() if r.article_id == credit.version]
        assert slide.quotation.text in f"{article.title}\n{article.body}"
        assert (slide.quotation.credit, credit.outlet) == (credit.id, article.outlet)
        assert "읽은 기사 7건 중 2건(표본 적음)" in slide.full_text


def test_a_word_that_a_report_masks_is_on_no_slide(triaged, coverage, editor):
    for name, word in (("bait", "한들시"), ("bait-again", "소각장")):
        correct(coverage[name], editor, masked=[word])
    content = by_rules(approved(triaged, editor)).content
    assert not content.degraded
    shown = f"{content.slides}{content.credits}"
    assert "한들시" not in shown
    assert "소각장" not in shown


def test_answers_appear_whole_or_not_at_all(public_monitor, coverage, editor):
    answer(coverage["bait"], editor)
    slides = said(by_rules(public_monitor))
    assert (
        slides["언론사가 보내온 답변"] == "[번쩍뉴스 (가상 예시)] 제목은 주민 반응을 옮긴 것입니다."
    )
    assert "답변을 보내온 곳: 번쩍뉴스" in slides["언론사의 입장"]
    assert "반론을 요청하지 않은 곳: 물결신문 (가상 예시), 새벽일보" in slides["언론사의 입장"]

    answer(coverage["unnamed"], editor, "충분히 확인했습니다. " * 30)
    slides = said(by_rules(public_monitor))
    assert "언론사가 보내온 답변" not in slides
    assert "답변 전문은 모니터 보고서에" in slides["언론사의 입장"]


@pytest.mark.parametrize(
    ("text", "gate"),
    [("기사의 29%가 그랬습니다.", "rate"), ("가장 문제가 많은 언론사를 찾았습니다.", "ranking")],
)
def test_nobody_can_add_a_bare_rate_or_a_ranking(claude, public_monitor, editor, text, gate):
    claude_writes(claude, text)
    assert draft_deck(source=public_monitor, engine="claude").content.degraded
    deck = by_rules(public_monitor)
    slides = [SlideEdit.of(slide, deck.content) for slide in deck.content.slides]
    slides[2] = replace(slides[2], text=text)
    deck = edit_deck(deck, actor=editor, revision=deck.newest.number, slides=slides)
    assert gate in {failure.gate for failure in failures(deck.content, deck.source)}


def test_the_desk_and_the_api_draft_it(public_monitor, editor, client):
    desk = browser_as(editor)
    assert "/admin/cards/deck/make/" in desk.get(public_monitor.get_desk_url()).text
    assert api_as(editor).post("/api/v1/decks/", {"source": public_monitor.pk}).status_code == 202
    run_due_jobs()
    deck = Deck.objects.get(source=public_monitor)
    assert desk.get(deck.get_desk_url()).status_code == 200
    approved(deck, editor)
    assert public_monitor.get_absolute_url() in client.get(deck.get_absolute_url()).text
    assert api_as().get("/api/v1/decks/?type=monitor").json()["count"] == 1


def test_a_withdrawn_report_stops_every_deck_until_the_correction(deck, coverage, editor):
    monitor = deck.source.specific()
    waiting = by_rules(monitor)
    withdraw(coverage["no-reply"], editor)  # counted, though no slide shows it
    assert fresh(deck).status == Status.WITHDRAWN
    with pytest.raises(BadInput, match="Count again"):
        approved(waiting, editor)
    with pytest.raises(Conflict):
        request_deck(source=monitor, actor=editor)
    assert "/admin/cards/deck/make/" not in browser_as(editor).get(monitor.get_desk_url()).text

    count_again(fresh(monitor), actor=editor, revision=fresh(monitor).newest.number, reason="철회")
    approved(monitor, editor)
    assert approved(by_rules(monitor), editor).is_public


def test_only_a_correction_that_takes_a_finding_away_withdraws_it(deck, coverage, editor):
    correct(coverage["bait"], editor, assessment="제목이 본문보다 앞서 나갔습니다.")
    assert fresh(deck).is_public
    report = coverage["bait-again"]
    correct(report, editor, dismissed=dict.fromkeys(questions(report), "오판"))
    assert fresh(deck).status == Status.WITHDRAWN


def test_a_correction_that_drops_the_quoted_words_withdraws_it(deck, coverage, editor):
    report = coverage["unnamed"]
    spans = [Span("body", report.article.body.rindex("\n") + 1, len(report.article.body))]
    findings = [
        FindingEdit(question, "근거가 없습니다.", spans, ["kja_ethics_1"])
        for question in questions(report)
    ]
    correct(report, editor, findings=findings)
    assert not lapsed_in(deck.source)
    assert fresh(deck).status == Status.WITHDRAWN


def test_only_a_successor_without_the_finding_withdraws_it(deck, coverage, editor):
    second = publish(another_draft(coverage["bait"]), editor)
    assert fresh(deck).is_public
    third = another_draft(second)
    correct(third, editor, dismissed=dict.fromkeys(questions(third), "오판"))
    assert fresh(deck).status == Status.WITHDRAWN


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)])
def test_it_is_hidden_until_its_monitor_and_every_report_are_back(deck, coverage, editor, order):
    pages = [coverage["bait"], coverage["unnamed"], deck.source.specific()]
    for page in pages:
        workflow.hide(page, actor=editor, reason="분쟁")
        assert not fresh(deck).is_public
    for at in order:
        assert not fresh(deck).is_public
        workflow.unhide(pages[at], actor=editor, reason="종결")
    assert fresh(deck).is_public


def test_a_hidden_report_that_is_withdrawn_takes_it_for_good(deck, coverage, editor):
    workflow.hide(coverage["bait"], actor=editor, reason="분쟁")
    withdraw(coverage["bait"], editor)
    assert fresh(deck).status == Status.WITHDRAWN


def test_an_answer_withdraws_it_and_holds_drafts_back(deck, coverage, editor):
    waiting = by_rules(deck.source)
    answer(coverage["unnamed"], editor)
    assert fresh(deck).status == Status.WITHDRAWN
    assert [f.gate for f in failures(waiting.content, fresh(deck.source))] == ["source"]


def test_a_report_that_the_monitor_does_not_count_leaves_it_alone(deck, published, editor):
    answer(published, editor)
    withdraw(published, editor)
    assert fresh(deck).is_public
