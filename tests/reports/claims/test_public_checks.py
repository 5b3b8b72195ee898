import json
import re

from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from reports.audits.editing import edit_report
from reports.claims.models import Check
from reports.claims.planning.services import replan
from reports.claims.statements.selectors import statements_of
from reports.claims.statements.services import retype
from reports.publishing import masks
from reports.review import workflow
from reports.review.models.search import DeskEntry, PublicEntry
from tests.support import claims
from tests.support.newsroom import api_as, audit, publish

SAID = '박가온 시장은 "시내버스 요금을 1,500원으로 올렸다"고 말했다.'
ARTICLE = {
    "title": "가온시 버스 요금 올라",
    "body": f"{SAID}\n주민 이보람 씨는 요금이 부담스럽다고 했다.",
    "outlet": "가상일보",
    "url": "https://news.example/bus",
}


def surfaces(client, check):
    """Everything that readers can get of a check, by address."""
    own = [f"/checks/{check.pk}/{end}" for end in ("", "text/", "json/")]
    own += [f"/api/v1/checks/{check.pk}/{end}" for end in ("", "message/")]
    lists = ["/", "/checks/", "/checks/feed/", "/api/v1/checks/", "/sitemap.xml"]
    token = re.compile(r'name="csrfmiddlewaretoken" value="\w+"')  # new on every request
    return {url: token.sub("", client.get(url).text) for url in own + lists}


def showing(words, pages):
    return {url for url, text in pages.items() if words in text}


def found(client, **query):
    return [page.id for page in client.get("/checks/", query).context["page"]]


def markup(page):
    return json.loads(re.search(r'ld\+json">(.*?)</script>', page)[1])


def correct(check, editor, note="고쳤습니다."):
    return workflow.approve(check, actor=editor, revision=check.newest.number, reason=note)


def test_readers_get_the_verdict_and_excerpts_but_no_score_or_snapshot(client, editor):
    check = claims.published_check(editor, "A+ A+ A+ B+ B+ B- B?", verdict="mostly_true")
    pages = surfaces(client, check)
    page = pages[f"/checks/{check.pk}/"]
    for words in (claims.CLAIM, claims.NOTE, claims.words(1), "Mostly true", "AI-assisted"):
        assert words in page
    assert 'href="https://source1.example/fare"' in page
    assert "Excerpts that nobody has read: 1." in page
    review = markup(page)
    assert (review["@type"], review["claimReviewed"]) == ("ClaimReview", claims.CLAIM)
    assert review["reviewRating"] == {"@type": "Rating", "alternateName": "대체로 사실"}

    [weighing] = api_as(editor).get(f"/api/v1/checks/{check.pk}/").json()["weighing"]
    assert weighing["agreement"] == 83
    private = ["%", "score", "agreement", "ratingValue", "뒷부분", claims.words(7), '요금 1"']
    assert {words: showing(words, pages) for words in private} == {w: set() for w in private}
    assert json.loads(pages[f"/checks/{check.pk}/json/"]) == json.loads(
        pages[f"/api/v1/checks/{check.pk}/"]
    )


def test_new_weighing_rules_change_no_page_until_a_correction(client, editor, monkeypatch):
    reprint = {"S6": {"origins": ("S5",)}}
    check = claims.published_check(editor, claims.PASSING + " B+", changes=reprint)
    before = surfaces(client, check)
    monkeypatch.setattr("reports.claims.weighing.strength.FLOORS", {"weak": 1})
    with monkeypatch.context() as patch:
        patch.setattr("reports.claims.weighing.evidence.groups_of", lambda *_args: ())
        assert surfaces(client, check) == before

    forged = check.newest.content | {"notices": ["새 안내"]}  # with the old tallies
    check = workflow.edit(check, content=forged, actor=editor, revision=2, reason="수정")
    assert not showing("Weak evidence", surfaces(client, check))
    assert "Weak evidence" in client.get(correct(check, editor).get_absolute_url()).text


def test_a_renumbered_claim_keeps_its_own_history(client, editor):
    first, second = "요금이 올랐다.", "노선이 줄었다."
    check = claims.published_check(editor, claims=claims.pack(first))
    check = replan(check=check, actor=editor, revision=2, pack=claims.pack(second, first))
    correct(claims.ruled(check, editor, "unverified"), editor)
    shown = client.get(f"/checks/{check.pk}/json/").json()["claims"]
    assert [[(v["verdict"], v["reworded"]) for v in c["verdict_history"]] for c in shown] == [
        [("unverified", False)],
        [("confirmed", False), ("unverified", False)],
    ]


def test_reprints_fold_conflicts_pair_and_markup_stays_text(client, editor):
    wire = {"origins": ("보도자료",)}
    changes = {"S1": {"kind": "preprint"}, "S3": wire, "S4": wire, "S5": wire}
    changes["S2"] = {"url": "javascript:alert(1)", "title": "<b>제목"}
    check = claims.published_check(
        editor,
        "S+ A- B+ B+ B-",
        verdict="disputed",
        changes=changes,
        claims=claims.pack("</script><b>첫 주장\uffff", "둘째 주장이다."),
    )
    response = client.get(check.get_absolute_url())
    section = response.context["page"].claims[0]
    voices = {voice.lead.id: [copy.id for copy in voice.copies] for voice in section.voices}
    assert voices == {"S1": [], "S2": [], "S3": ["S4"], "S5": []}
    assert [[item.id for item in side] for side in section.sides] == [["S1"], ["S2"]]
    assert "Preprint, not peer-reviewed" in response.text
    assert markup(response.text)["claimReviewed"].startswith("</script><b>첫 주장")
    for text in (response.text, client.get("/checks/").text, client.get("/checks/feed/").text):
        assert "<b>" not in text
        assert "javascript:" not in text


def test_the_history_has_only_approved_verdicts_and_no_earlier_wording(client, editor):
    check = claims.published_check(editor, verdict="partly_true", note="처음의 설명입니다.")
    check = claims.ruled(claims.ruled(check, editor, "outdated"), editor, "confirmed", "새 설명.")
    assert showing("새 설명", surfaces(client, check)) == set()
    assert [found(client, verdict=v) for v in ("partly_true", "confirmed")] == [[check.pk], []]

    check = correct(check, editor, "고시를 확인해 판정을 바꿨습니다.")
    assert [found(client, verdict=v) for v in ("partly_true", "confirmed")] == [[], [check.pk]]
    pack = claims.pack("가온시 버스 요금은 1,500원이다.")
    check = replan(check=check, actor=editor, revision=check.newest.number, pack=pack)
    check = correct(claims.ruled(check, editor, "unverified"), editor)

    pages = surfaces(client, check)
    [claim] = json.loads(pages[f"/checks/{check.pk}/json/"])["claims"]
    assert [(v["verdict"], v["note"], v["reworded"]) for v in claim["verdict_history"]] == [
        ("partly_true", "", True),
        ("confirmed", "고시를 확인해 판정을 바꿨습니다.", True),
        ("unverified", "고쳤습니다.", False),
    ]
    assert "How this verdict changed" in pages[f"/checks/{check.pk}/"]
    assert showing(claims.CLAIM, pages) == showing("처음의 설명", pages) == set()
    assert client.get("/checks/?verdict=maybe").status_code == 400


def test_a_hidden_or_withdrawn_check_is_gone_everywhere(client, editor):
    check = claims.ruled(claims.researched(), editor)
    url = check.get_absolute_url()

    def standing():
        pages = surfaces(client, check)
        listed = url in pages["/sitemap.xml"] or bool(found(client, q="요금"))
        return client.get(url).status_code, len(showing("가온시", pages)), listed

    assert standing() == (404, 0, False)
    check = publish(check, editor)
    assert standing() == (200, 9, True)
    workflow.hide(check, actor=editor, reason="분쟁")
    assert standing() == (451, 0, False)
    workflow.unhide(check, actor=editor, reason="해결")
    assert standing() == (200, 9, True)
    workflow.withdraw(check, actor=editor, revision=check.newest.number, reason="오류")
    assert standing() == (410, 0, False)


def test_masks_hold_everywhere_and_follow_the_articles_report(client, starter, editor):
    report = audit(ARTICLE)
    [said] = [s for s in statements_of(report.article) if s.text == SAID]
    check = claims.researched(
        article=report.article,
        claims=claims.pack(SAID, "이보람 씨(010-1234-5678)는 최하늘 씨와 다툰다."),
        changes={"S1": {"title": "최하늘 인터뷰", "url": "https://a.example/%EC%B5%9C하늘"}},
    )
    check = masks.set_words(check, actor=editor, revision=1, words=["최하늘"])
    check = publish(claims.ruled(check, editor), editor)
    pages = surfaces(client, check)
    assert [showing(words, pages) for words in ("하늘", "1234", "a.example")] == [set()] * 3
    assert f"/reports/{report.pk}/" not in pages[check.get_absolute_url()]
    assert [found(client, q="이보람"), found(client, q="최하늘")] == [[check.pk], []]

    assert "이보람" in report.content.masked  # by the machine, so only once it is approved
    report = publish(report, editor)
    retype(
        version=report.article,
        number=said.number,
        type=said.type,
        speaker="가온",
        actor=editor,
        reason="고침",
    )
    pages = surfaces(client, check) | {"report": client.get(report.get_absolute_url()).text}
    assert (showing("이보람", pages), found(client, q="이보람")) == (set(), [])
    assert check.get_absolute_url() in pages["report"]
    assert report.get_absolute_url() in pages[check.get_absolute_url()]
    speaker = json.loads(pages[f"/checks/{check.pk}/json/"])["claims"][0]["speaker"]
    assert speaker == said.speaker == "박가온 시장"

    workflow.withdraw(report, actor=editor, revision=1, reason="오류")
    assert showing("이보람", surfaces(client, check)) == set()


def test_a_quoted_article_of_our_archive_keeps_its_reports_masks(client, starter, editor):
    report = audit({**ARTICLE, "body": claims.words(1)})
    report = edit_report(
        report=report, actor=editor, revision=1, reason="가림", masked=["자료 1호"]
    )
    publish(report, editor)
    content = claims.content("B+", stored=True)
    kept = claims.snapshot(article=report.article)
    source = content.sources[0].model_copy(
        update={"snapshot": kept.pk, "retrieved": kept.created_at}
    )
    check = claims.drafted(content.model_copy(update={"sources": (source,)}))
    pages = surfaces(client, publish(claims.ruled(check, editor, "unverified"), editor))
    assert showing("에 적힌 시내버스", pages)
    assert not showing("자료 1호", pages)


def test_more_checks_take_no_more_queries_and_a_rebuild_changes_nothing(client, published, editor):
    urls = ["/", "/checks/?q=가온시", "/checks/feed/", "/sitemap.xml", "/api/v1/checks/"]
    requests = [(client, url) for url in (*urls, published.get_absolute_url())]
    requests.append((api_as(editor), "/api/v1/checks/"))

    def queries():
        claims.published_check(editor, "B+", verdict="unverified", article=published.article)
        counts = []
        for visitor, url in requests:
            with CaptureQueriesContext(connection) as captured:
                assert visitor.get(url).status_code == 200
            counts.append((url, sum("SELECT" in query["sql"] for query in captured)))
        return counts

    queries()  # the rate limiter's first sight of a caller
    assert queries() == queries()

    claims.ruled(Check.objects.first(), editor, "partly_true")
    before = [set(model.objects.values_list()) for model in (PublicEntry, DeskEntry)]
    PublicEntry.objects.update(terms="낡은말")
    call_command("reindex")
    assert [set(model.objects.values_list()) for model in (PublicEntry, DeskEntry)] == before


def test_readers_are_told_the_effort_the_rated_side_and_a_correction(client, editor):
    wire = {name: {"origins": ("보도자료",)} for name in ("S1", "S2", "S3", "S5")}
    check = claims.published_check(
        editor, "A0 A0 A0 B- B-", verdict="unverified", effort="narrow", changes=wire
    )
    url = check.get_absolute_url()
    response = client.get(url)
    voices = response.context["page"].claims[0].voices
    assert {v.lead.id: [copy.id for copy in v.copies] for v in voices} == {
        "S1": ["S2", "S3"],
        "S4": [],
        "S5": [],
    }
    for words in ("<dt>Sources against the claim", "effort: Narrow.", "a lower minimum"):
        assert words in response.text
    shown = client.get(f"{url}json/").json()
    assert (shown["effort"], shown["claims"][0]["evidence_side"]) == ("narrow", "refutes")
    assert "Corrected" not in client.get(f"{url}text/").text

    correct(claims.ruled(check, editor, "disputed"), editor)
    pages = surfaces(client, check)
    message = pages[f"{url}text/"]
    _title, link, corrected, *_rest = message.splitlines()
    assert (link.endswith(url), corrected.startswith("Corrected on")) == (True, True)
    assert re.findall(r"^- \[(\w+)", message, re.MULTILINE) == ["S4", "S5"]
    assert showing("preprints aside: 0 of the 2", pages)
    assert not showing("Look for statutes", pages)
