"""Decks by the offline engine, and what they may be made from."""

from datetime import date

import pytest
from django.utils import translation

from reports.audits.models.replies import AnswerStatus
from reports.audits.replies.services import decide_answer, record_answer
from reports.cards.content import MAX_SLIDES
from reports.cards.drafting.material import material_of
from reports.cards.gates.approval import failures
from reports.review import workflow
from reports.stories.content import Moment
from tests.support import articles, claims, newsroom, stories
from tests.support.drafting import draft_deck


def deck_of(source):
    deck = draft_deck(source=source, engine="rules")
    assert [f for f in failures(deck.content, deck.source) if f.gate != "sign_off"] == []
    return deck.content


def shown(content):
    return "\n".join(f"{slide.heading}\n{slide.full_text}" for slide in content.slides)


def edited(report, editor, **changes):
    content = report.content.model_copy(update=changes).to_json()
    number = report.newest.number
    return workflow.edit(report, content=content, actor=editor, revision=number, reason="수정")


def test_an_audits_deck_has_each_finding_and_the_audits_limits_in_korean(published):
    with translation.override("en"):
        content = deck_of(published)
    slides = {slide.heading: slide for slide in content.slides}
    for finding in published.content.findings:
        slide = slides[finding.label]
        assert slide.quotation.text == finding.evidence[0].text
        assert slide.quotation.text in slide.alt
    assert "비평입니다" in content.slides[0].full_text
    assert "반론을 요청하지 않았습니다" in shown(content)
    assert "보류는 문제가 없다는 뜻이 아닙니다" in shown(content)
    assert [(c.domain, c.headline) for c in content.credits] == [
        ("news.example", articles.SEVERAL["title"])
    ]


def test_an_audit_without_findings_says_which_article_and_how_much_was_checked(starter, editor):
    content = deck_of(newsroom.publish(newsroom.audit(articles.SOUND), editor))
    assert content.slides[1].quotation.text == articles.SOUND["title"]
    assert "문항에서는 지적할 사항을 찾지 못했습니다" in shown(content)


@pytest.mark.parametrize(("times", "is_shown"), [(1, True), (12, False)])
def test_the_outlets_answer_is_shown_whole_or_pointed_at(published, editor, times, is_shown):
    words = "여러 차례 연락했으나 회장이 답하지 않았습니다."
    text = " ".join([words] * times)
    answer = record_answer(report=published, actor=editor, channel="phone", text=text)
    assert words not in material_of(published).text  # not before an editor approves it
    decide_answer(answer=answer, actor=editor, status=AnswerStatus.APPROVED)
    content = deck_of(published)
    assert (words in shown(content)) == is_shown
    assert ("답변 전문은 보고서에서" in shown(content)) != is_shown


def test_material_has_no_masked_word_unquoted_passage_or_waiting_correction(draft, editor):
    report = newsroom.publish(edited(draft, editor, masked=("가람군",)), editor)
    report = edited(report, editor, assessment="아직 승인되지 않은 총평입니다.")
    material = material_of(report)
    for secret in ("가람군", "보조금", "승인되지"):
        assert secret not in repr(material)
    assert "[가림]" in material.credits[0].headline
    assert "가람군" not in deck_of(report).model_dump_json()


def test_rules_leave_out_a_line_that_a_gate_refuses(draft, editor):
    report = newsroom.publish(
        edited(
            draft,
            editor,
            assessment="근거가 약한 기사입니다. 자세한 사정은 gossip.example에 있습니다.",
        ),
        editor,
    )
    content = deck_of(report)
    assert "근거가 약한 기사입니다." in shown(content)
    assert "gossip" not in shown(content)
    assert "gossip.example" in content.failures[0]


def test_a_claim_never_stands_without_its_verdict(editor):
    content = deck_of(claims.published_check(editor, "A- A- A- B- B-", verdict="false"))
    cover, verdict, grounds, _sources = content.slides
    for slide in (cover, verdict):
        assert f"{claims.CLAIM}\n판정: 사실 아님" in slide.full_text
    assert grounds.quotation.text == claims.words(int(grounds.quotation.credit[1:]))


def test_a_verdict_on_thin_sources_carries_the_checks_caveat(editor):
    content = deck_of(claims.published_check(editor, "A+ A+", verdict="mostly_true"))
    assert "모자란 점은 원문에" in content.slides[1].full_text


def test_a_cover_has_no_labels_and_never_the_claim_as_its_heading(editor):
    pack = claims.pack(title=f"검증 대상 주장: “{claims.CLAIM}”")
    assert deck_of(claims.published_check(editor, claims=pack)).title == "이 주장, 사실일까요?"


@pytest.mark.parametrize(
    ("count", "left_out"), [(7, "2번 주장의 근거 자료"), (9, "9번 주장의 판정")]
)
def test_verdicts_come_before_their_grounds_and_the_rest_is_named(editor, count, left_out):
    pack = claims.pack(*(f"가온시는 버스 노선 {n + 2}개를 없앴다." for n in range(count)))
    content = deck_of(claims.published_check(editor, claims=pack))
    assert len(content.slides) == MAX_SLIDES
    assert sum("\n판정: 확인됨" in slide.full_text for slide in content.slides) == min(count, 8)
    assert f"원문에만 있는 내용: {left_out}" in content.slides[-1].full_text
    assert ("앞의 8건만" in content.slides[0].full_text) == (count > 8)


def test_a_headline_stands_beside_its_rewrite(draft, editor):
    better = "가람군 체육회장 횡령 의혹 제기"
    findings = [
        finding.model_copy(update={"rewrite": better * (finding.evidence[0].field == "title")})
        for finding in draft.content.findings
    ]
    content = deck_of(newsroom.publish(edited(draft, editor, findings=tuple(findings)), editor))
    [slide] = [slide for slide in content.slides if slide.visual]
    assert (slide.quotation.text, slide.visual.items[0].value) == (draft.article.title, better)


def test_a_link_in_a_caveat_is_not_locked_onto_a_slide(draft, editor):
    report = edited(draft, editor, notices=("원문은 gone.example에 있었습니다.",))
    assert "gone.example" not in shown(deck_of(newsroom.publish(report, editor)))


def test_a_storys_deck_keeps_its_stage_its_disagreement_and_its_open_points(editor):
    summary = [*stories.content().summary, stories.line("창고는 보험에 들어 있었습니다.")]
    story = newsroom.publish(stories.drafted(summary=summary), editor)
    content = deck_of(story)
    assert "수사 단계\n유무죄는 아직 가려지지 않았습니다." in content.slides[0].full_text
    for kept in ("가온일보: 7명\n누리경제: 9명", "원인: 조사 중", "들어 있었습니다. (확인 필요)"):
        assert kept in shown(content)
    material = material_of(story)
    assert material.diversity == 0.75
    assert material.points[0].caveat  # so that no model can drop the mark
    assert "허점" not in material.text  # an outlet's opinion


def test_a_summary_that_opens_with_a_quotation_is_drawn_whole_under_its_credit(editor):
    copied = stories.line(f"“{stories.GAON['body'].splitlines()[0]}”", "S1")
    content = deck_of(newsroom.publish(stories.drafted(summary=[copied]), editor))
    assert content.slides[1].full_text == f"가온일보, 3월 3일: {copied.text}"


def test_a_long_timeline_keeps_its_main_event_and_newest_entry_and_counts_the_rest(editor):
    fire, *_later = stories.content().timeline
    days = [date(2026, 2, day) for day in range(1, 9)] + [date(2026, 3, day) for day in range(3, 9)]
    others = [
        Moment(day=day, line=stories.line(f"{day.day}번째 회의를 열었습니다.", "S1"))
        for day in days
    ]
    content = deck_of(newsroom.publish(stories.drafted(timeline=[fire, *others]), editor))
    [slide] = [s for s in content.slides if s.visual and s.visual.kind == "timeline"]
    assert [item.value for item in slide.visual.items if item.is_marked] == [fire.line.text]
    assert slide.visual.items[-1].label == "3월 8일"
    assert "전체 15건 중 5건" in slide.full_text
