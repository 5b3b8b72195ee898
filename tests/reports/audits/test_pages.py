"""What the public can and cannot see."""

import json
import re
from urllib.parse import quote

import pytest
from django.template.loader import render_to_string
from django.test import Client
from django.utils import translation

from crcheck.korean.article import Span
from criteria.models import Criterion
from ethics.models import Provision
from reports.audits.editing import FindingEdit, edit_report
from reports.audits.public.markdown import for_command_line
from reports.review import workflow
from tests.support import articles
from tests.support.library import edit
from tests.support.newsroom import api_as, audit, browser_as, publish

LISTS = ["/", "/reports/", "/reports/?q=횡령", "/api/v1/reports/", "/api/v1/reports/?q=횡령"]
HEADLINE = "지역 발칵"
VERDICT = "가상일보의 이 기사는"
EXPOSING = {
    "id": "이누리-1",
    "title": "충격… 이누리 이웃의 증언에 경악",
    "body": (
        "가람군에서 이웃 사이에 다툼이 벌어졌다.\n"
        "신고한 주민은 별빛아파트 101동 1203호에 살고 전화번호는 010-1234-5678이다."
    ),
    "byline": "지역부 desk@news.example",
    "url": f"https://news.example/{quote('이누리')}",
}


def own_routes(report):
    return [
        f"/reports/{report.pk}/",
        f"/reports/{report.pk}/markdown/",
        f"/reports/{report.pk}/json/",
        f"/api/v1/reports/{report.pk}/",
    ]


def showing(client, report):
    """The public routes that show the report."""
    texts = {url: client.get(url).text for url in LISTS + own_routes(report)}
    found = [url for url, text in texts.items() if HEADLINE in text or VERDICT in text]
    if report.get_absolute_url() in client.get("/sitemap.xml").text:
        found.append("/sitemap.xml")
    return found


def structured_data(page):
    return json.loads(re.search(r'<script type="application/ld\+json">(.*?)</script>', page)[1])


def test_a_draft_is_a_404_on_every_route(client, draft):
    assert showing(client, draft) == []
    assert {client.get(url).status_code for url in own_routes(draft)} == {404}


def test_a_rejected_report_is_a_404(client, draft, editor):
    workflow.reject(draft, actor=editor, revision=1, reason="근거 부족")
    assert {client.get(url).status_code for url in own_routes(draft)} == {404}


def test_a_published_report_is_on_every_route_until_it_is_withdrawn(client, published, editor):
    assert showing(client, published) == [*LISTS, *own_routes(published), "/sitemap.xml"]
    workflow.withdraw(published, actor=editor, revision=1, reason="오보")
    assert showing(client, published) == []
    notice = client.get(published.get_absolute_url())
    assert (notice.status_code, "오보" in notice.text) == (410, False)


def test_a_hidden_report_leaves_a_notice_and_returns_with_its_history(client, published, editor):
    workflow.hide(published, actor=editor, reason="내부 사유")
    assert showing(client, published) == []
    notice = client.get(published.get_absolute_url())
    assert (notice.status_code, "temporary measure" in notice.text) == (451, True)

    workflow.unhide(published, actor=editor, reason="내부 사유")
    assert not any("내부 사유" in client.get(url).text for url in own_routes(published))
    history = client.get(f"/reports/{published.pk}/json/").json()["history"]
    assert [entry["action"] for entry in history] == ["approve", "hide", "unhide"]


def test_the_page_names_the_machine_and_the_editor_and_does_not_reprint(client, published):
    page = client.get(published.get_absolute_url()).text
    assert "Drafted by a machine (rules engine)." in page
    assert "approved by editor" in page
    assert "보조금 6억 원" not in page
    assert f'rel="canonical" href="http://127.0.0.1:8000/reports/{published.pk}/"' in page
    assert f"/requests/new/?about={published.pk}" in page
    data = structured_data(page)
    assert (data["@type"], "reviewRating" in data) == ("CriticReview", False)
    assert data["itemReviewed"]["url"] == articles.SEVERAL["url"]
    assert data["itemReviewed"]["author"]["name"] == "지역부"
    assert all("not asked the outlet" in client.get(url).text for url in own_routes(published))


def test_evidence_never_adds_up_to_a_short_article(client, draft, editor):
    lines = list(re.finditer(".+", draft.article.body))
    spans = [Span("body", *line.span()) for line in lines]
    findings = [
        FindingEdit("1-1-1-a", "설명", spans, ["kja_ethics_1"]),
        FindingEdit("1-7-3-a", "설명", spans[2:], ["kja_ethics_1"]),
    ]
    report = edit_report(report=draft, actor=editor, revision=1, reason="증거", findings=findings)
    publish(report, editor)
    shown = [client.get(url).text for url in own_routes(report)]
    for text in shown:
        assert [line[0][:-1] in text for line in lines] == [True, False, True]
    assert all("We leave out 1 passage, so as not" in text for text in shown[:2])
    assert client.get(own_routes(report)[-1]).json()["findings"][0]["evidence_left_out"] == 1
    assert len(api_as(editor).get(own_routes(report)[-1]).data["findings"][0]["evidence"]) == 3


def test_each_view_has_words_of_its_own(client, published):
    finding = published.content.findings[0]
    own = [finding.to_journalist, finding.lesson, *finding.discussion]
    for view, shown in {"unknown": [], "journalist": own[:1], "classroom": own[1:]}.items():
        for url in own_routes(published)[:2]:
            text = client.get(url, {"view": view}).text
            assert [line for line in own if line in text] == shown
            assert finding.remedy in text


def test_a_finding_without_views_gets_its_criterions_line_as_it_stood(client, draft, editor):
    bare = {"remedy": "", "to_journalist": "", "lesson": "", "discussion": ()}
    findings = tuple(finding.model_copy(update=bare) for finding in draft.content.findings)
    content = draft.content.model_copy(update={"findings": findings}).to_json()
    draft = workflow.edit(draft, content=content, actor=editor, revision=1, reason="비움")
    report = workflow.approve(draft, actor=editor, revision=2)
    criterion = Criterion.objects.get(key=findings[0].criterion)
    lines = [criterion.why_it_matters, criterion.advice, criterion.classroom_question]
    edit(criterion, why_it_matters="고침", advice="고침", classroom_question="고침")
    for view, shown in {"unknown": 0, "journalist": 1, "classroom": 2}.items():
        for url in own_routes(report)[:2]:
            text = client.get(url, {"view": view}).text
            assert [line for line in lines if line in text] == [lines[shown]]


def test_a_faulted_headline_stays_out_of_lists_feeds_and_link_previews(client, published):
    for url in ("/", "/reports/", "/reports/feed/"):
        text = client.get(url).text
        assert VERDICT in text
        assert HEADLINE not in text
    head, body = client.get(published.get_absolute_url()).text.split("</head>")
    shared = re.findall(r"<title>.*?</title>|<meta [^>]*>", head, re.DOTALL)
    assert any(VERDICT in tag for tag in shared)
    assert not any(HEADLINE in tag for tag in shared)
    assert body.index("<h1") < body.index(VERDICT) < body.index(HEADLINE)


@pytest.mark.usefixtures("starter")
def test_readers_get_masked_text_on_every_surface_and_the_desk_does_not(client, editor):
    report = publish(audit(EXPOSING), editor)
    content = report.content.model_copy(update={"masked": ("이누리",)}).to_json()
    report = workflow.edit(report, content=content, actor=editor, revision=1, reason="이름")
    report = workflow.approve(report, actor=editor, revision=2, reason="이누리, ‘별빛’을 가림")

    desk = browser_as(editor)
    surfaces = [client.get(url) for url in [*own_routes(report), "/", "/api/v1/reports/"]]
    surfaces += [desk.get(url) for url in own_routes(report)[:3]]
    for response in surfaces:
        assert "자극적" in response.text
        for secret in ("이누리", quote("이누리"), "별빛", "1203호", "1234-5678", "desk@"):
            assert secret not in response.text, response.request["PATH_INFO"]
    for response in surfaces[:2]:
        assert "We withhold 1 passage" in response.text
        assert "●" not in response.text
    assert surfaces[2].json() == surfaces[3].json()
    assert not {"masked", "dismissed", "desk", "hints"} & set(surfaces[2].json())

    data = api_as(editor).get(f"/api/v1/reports/{report.pk}/").json()
    assert (data["masked"], data["dismissed"], data["desk"]["waiting"]) == (["이누리"], [], False)
    for piece in (piece for finding in data["findings"] for piece in finding["evidence"]):
        assert piece["text"] == EXPOSING[piece["field"]][piece["start"] : piece["end"]]
    assert "010-1234-5678" in for_command_line(report)


@pytest.mark.usefixtures("starter")
def test_a_report_on_a_suicide_withholds_the_headline_and_names_a_helpline(client, editor):
    body = "가람군에 사는 40대 남성이 3일 자택에서 숨진 채 발견됐다. 경찰은 자살로 보고 있다."
    report = publish(audit({"title": "40대 가장 자살… 숨진 채 발견", "body": body}), editor)
    for url in own_routes(report)[:2]:
        text = client.get(url).text
        assert [words in text for words in ("headline withheld", "line 109", "40대")] == [1, 1, 0]


def test_a_correction_shows_only_once_approved_and_then_with_its_note(client, published, editor):
    report = edit_report(
        report=published, actor=editor, revision=1, reason="내부 메모", assessment="새 총평입니다."
    )
    assert not any("새 총평" in client.get(url).text for url in LISTS + own_routes(report))
    assert "새 총평" in browser_as(editor).get(f"/admin/audits/report/{report.pk}/preview/").text

    workflow.approve(report, actor=editor, revision=2, reason="총평을 고쳤습니다.")
    for url in own_routes(report):
        page = client.get(url).text
        assert [text in page for text in ("새 총평", "총평을 고쳤습니다", "내부 메모")] == [1, 1, 0]


@pytest.mark.usefixtures("starter")
def test_markup_in_an_article_stays_text(client, editor):
    title = "충격 <script>alert(1)</script> [링크](http://x.example) 경악"
    report = publish(audit({**articles.BAIT, "title": title, "outlet": "<i>가상</i>"}), editor)
    desk = browser_as(editor)
    assert "<script>alert" not in client.get("/").text
    pages = [client.get(report.get_absolute_url())]
    pages += [
        desk.get(url)
        for url in ("/admin/audits/report/", f"/admin/audits/report/{report.pk}/change/")
    ]
    for page in pages:
        assert "&lt;script&gt;alert" in page.text
        assert "<script>alert" not in page.text
        assert "<i>가상" not in page.text
    assert structured_data(pages[0].text)["itemReviewed"]["headline"] == title
    markdown = client.get(f"/reports/{report.pk}/markdown/").text
    assert r"\<script\>alert(1)\</script\> \[링크\]" in markdown


@pytest.mark.usefixtures("starter")
def test_markdown_sets_wording_as_a_quotation_and_a_gist_apart():
    provision = Provision.objects.get(key="newspaper_ethics_practice_10_1")
    with translation.override("ko"):
        report = audit(articles.BAIT)
        text = for_command_line(report)
        assert text.index("### 지적") < text.index("### 증거") < text.index("### 근거")
        assert "\n요지: " in text

        edit(provision, wording="시험용 조문이다")
        report = audit(articles.BAIT)
        assert "\n> 시험용 조문이다\n" in for_command_line(report)


@pytest.mark.django_db
def test_the_methodology_follows_the_settings(client, settings):
    assert "without a language model" in client.get("/methodology/").text
    settings.CRCHECK_ENGINE, settings.CRCHECK_SECOND_APPROVAL = "claude", True
    settings.CRCHECK_CLAIM_DECISION_DAYS = 2
    page = client.get("/methodology/").text
    assert all(words in page for words in ("Anthropic", "Two editors", "Within 2 days"))


@pytest.mark.django_db
def test_errors_get_a_page_of_the_site(client):
    refused = Client(enforce_csrf_checks=True).post("/admin/login/")
    assert (refused.status_code, "copy what you wrote" in refused.text) == (403, True)
    unreadable = client.get("/", {f"field{number}": "" for number in range(1001)})
    assert (unreadable.status_code, "Check the address" in unreadable.text) == (400, True)
    assert '<html lang="en">' in render_to_string("500.html")  # Django gives it no request
