"""The headline and verdict that follow from the findings."""

from reports.audits import headlines
from reports.audits.editing import edit_report


def keeping(content, *findings):
    return content.model_copy(update={"findings": findings, "headline": "", "verdict": ""})


def charged(finding, charge):
    return finding.model_copy(update={"charge": charge})


def test_they_name_the_outlet_and_the_gravest_faults(draft):
    first, second, *_ = draft.content.findings
    first, second = charged(first, "반론을 싣지 않았다"), charged(second, "출처를 감췄다")
    content = keeping(draft.content, first, second)
    assert headlines.headline(content, "가상일보") == "가상일보, 반론을 싣지 않았다"
    assert headlines.verdict(content, "가상일보") == (
        "가상일보의 이 기사는 반론을 싣지 않았고, 출처를 감췄습니다."
    )


def test_a_charge_in_another_tense_is_not_conjugated(draft):
    finding = charged(draft.content.findings[0], "근거가 없다")
    verdict = headlines.verdict(keeping(draft.content, finding), "")
    assert verdict == f"이 기사에서 보도 윤리에 어긋나는 점 1건({finding.label})을 지적합니다."


def test_a_charge_that_repeats_a_faulted_headline_is_not_used(draft):
    finding, title = draft.content.findings[0], draft.article.title
    whole = finding.evidence[0].model_copy(update={"field": "title", "text": title})
    finding = charged(finding, f"{title}이라고 썼다").model_copy(update={"evidence": (whole,)})
    content = keeping(draft.content, finding)
    assert headlines.headline(content, "가상일보") == f"가상일보 기사 비평: {finding.label}"
    assert "발칵" not in headlines.verdict(content, "가상일보")


def test_no_findings_is_no_acquittal(draft):
    verdict = headlines.verdict(keeping(draft.content), "가상일보")
    assert "문제가 없다거나 내용이 사실이라고 확인한 것은 아닙니다" in verdict


def test_an_editors_words_win(draft):
    content = draft.content.model_copy(
        update={"headline": "고쳐 쓴 제목", "verdict": "고쳐 쓴 판정"}
    )
    assert headlines.headline(content, "가상일보") == "고쳐 쓴 제목"
    assert headlines.verdict(content, "가상일보") == "고쳐 쓴 판정"


def test_findings_without_charges_keep_the_sentence_that_was_approved(draft):
    content = keeping(draft.content, charged(draft.content.findings[0], ""))
    assert headlines.verdict(content, "가상일보") == content.composed_overview


def test_composed_words_that_are_sent_back_go_with_a_dismissed_finding(draft, editor):
    first, outlet = draft.content.findings[0], draft.article.outlet
    read = headlines.headline(draft.content, outlet)
    assert first.charge in read
    gone = {first.question: "근거 부족"}
    report = edit_report(
        report=draft, actor=editor, revision=1, reason="기각", dismissed=gone, headline=read
    )
    assert first.charge not in headlines.headline(report.content, outlet)
