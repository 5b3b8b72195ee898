"""Masks belong to the article: the ways in which a name could come out, and lifting a mask."""

import pytest
from django.contrib.auth.models import User
from django.db import models
from django.test import Client

from crcheck.errors import BadInput
from reports.articles.incoming import Incoming
from reports.articles.services import correct_article
from reports.audits.replies import services as replies
from reports.cards.drafting.material import material_of
from reports.cards.facts import facts_of
from reports.publishing.kinds import KINDS
from reports.publishing.masking import Masks
from reports.review import workflow
from reports.review.requests import remedies, services
from reports.review.requests.filing import file_request
from reports.review.roles import add_user
from tests.support import articles, cards, claims, stories
from tests.support.crawl import showing
from tests.support.newsroom import audit, browser_as, publish
from tests.support.replays import replayed
from tests.support.samples import approved, fresh, revised, sample

NAME = "윤새솔"
NAMING = articles.SEVERAL | {"title": f"충격… 가람군 체육회장 {NAME} 횡령 의혹에 지역 발칵"}


@pytest.fixture
@replayed
def report(starter, editor):
    return publish(audit(NAMING), editor)


def page_of(document):
    return Client().get(document.get_absolute_url(), follow=True).text


def answered(report, editor, text):
    answer = replies.record_answer(report=report, actor=editor, channel="phone", text=text)
    return lambda: replies.decide_answer(answer=answer, actor=editor, status="approved")


@pytest.mark.parametrize(
    "change", [{"byline": "사회부"}, {"body": NAMING["body"] + "\n군은 조사에 나섰다."}]
)
def test_a_new_version_keeps_the_mask_the_answer_and_the_address(report, editor, change):
    answered(report, editor, "취재에는 문제가 없었습니다.")()
    approved(revised(report, editor, masked=[NAME]), editor, "이름을 가렸습니다.")
    if "byline" in change:
        incoming = Incoming.from_fields(NAMING | change)
        correct_article(version=report.article, incoming=incoming, actor=editor, reason="바로잡음")
    second = publish(audit(NAMING | change), editor)

    assert second.pk != report.pk
    assert showing(NAME) == []
    assert [row["id"] for row in Client().get("/api/v1/reports/").json()["results"]] == [second.pk]
    for path in ("/reports/{}/?view=classroom", "/reports/{}/json/", "/api/v1/reports/{}/"):
        moved = Client().get(path.format(report.pk))
        assert (moved.status_code, moved.url) == (301, path.format(second.pk))
    shown = Client().get(f"/api/v1/reports/{second.pk}/").json()
    assert [step["action"] for step in shown["history"]] == ["approve", "correct", "supersede"]
    assert [a["text"] for a in shown["reply"]["answers"]] == ["취재에는 문제가 없었습니다."]
    assert "not asked" not in page_of(second)


@pytest.mark.parametrize("kind", ["claims.check", "stories.story"])
def test_a_name_masked_on_a_check_or_a_story_leaves_the_report(starter, editor, kind):
    report = publish(audit(stories.GAON), editor)
    draft = sample(KINDS[kind], editor, report.article)
    assert "김가상" in page_of(report)
    approved(revised(draft, editor, masked=["김가상"]), editor)
    assert showing("김가상") == []


def test_a_readers_statement_on_a_checks_deck_is_masked_as_on_the_check(starter, editor, font):
    check = claims.published_check(editor, claims=claims.pack(title=f"{NAME} 씨의 버스 요금"))
    check = approved(revised(check, editor, masked=[NAME]), editor)
    deck = publish(cards.drafted(check, facts=facts_of(material_of(check).text)), editor)
    request = file_request(kind="reply", answers={"page": deck, "email": "reader@example.org"})
    services.accept(request, actor=editor, text="싣겠습니다")
    remedies.publish_statement(request, actor=editor, claimant=NAME, text=f"{NAME}의 입장입니다.")
    assert "의 입장입니다." in page_of(deck)
    assert showing(NAME) == []


def test_a_word_masked_in_an_outlets_name_leads_to_no_outlet_page(report, editor):
    outlet = f"/outlets/{report.article.article.outlet_id}/"
    assert outlet in page_of(report)
    revised(report, editor, masked=["가상"])
    assert outlet not in page_of(report)
    assert Client().get(outlet).status_code == 404
    assert showing("가상일보") == []


def test_a_saved_mask_holds_at_once_for_the_outlets_answer_and_its_preview(report, editor):
    publish_answer = answered(report, editor, "제보자는 한도담 씨입니다.")
    revised(report, editor, masked=["한도담"])
    publish_answer()
    assert "제보자는" in page_of(report)
    assert showing("한도담") == []
    preview = browser_as(editor).get(report.get_desk_url("preview")).text
    assert "제보자는" in preview
    assert "한도담" not in preview


@pytest.mark.parametrize("login", ["kim@example.org", "kimdesk"])
def test_an_editor_without_a_name_isnt_published_under_their_login(starter, editor, login):
    nameless = User.objects.get(username=add_user(username=login, role="editor").username)
    report = publish(audit(NAMING), nameless)
    claims.published_check(nameless, article=report.article)
    nameless.username = "renamed"
    nameless.save()
    revised(report, editor, masked=[NAME])  # so that both pages are made anew
    assert "approved by 편집국" in page_of(report)
    assert showing(login) == []


def test_lifting_a_mask_waits_for_an_approval(report, editor, contributor):
    approved(revised(report, contributor, masked=[NAME]), editor)
    revised(report, contributor, masked=[])
    assert NAME not in page_of(report)
    assert NAME in browser_as(editor).get(report.get_desk_url("preview")).text
    approved(report, editor)
    assert NAME in page_of(report)


def test_a_discarded_correction_leaves_its_mask_even_after_a_later_approval(report, editor):
    revised(report, editor, masked=[NAME])
    workflow.reject(report, actor=editor, revision=2, reason="정정할 일은 아님")
    approved(revised(report, editor, assessment="근거가 부족한 기사입니다."), editor)
    assert NAME not in page_of(report)


def test_a_mask_stays_while_another_open_document_lists_it(report, editor):
    check = revised(claims.published_check(editor, article=report.article), editor, masked=[NAME])
    approved(revised(report, editor, masked=[NAME]), editor)
    approved(revised(report, editor, masked=[]), editor)
    assert NAME not in page_of(report)
    approved(revised(check, editor, masked=[]), editor)
    assert NAME in page_of(report)


def test_a_name_masked_on_one_source_leaves_the_other_sources_teasers_on_a_story(starter, editor):
    gaon, nuri = (publish(audit(fields), editor) for fields in (stories.GAON, stories.NURI))
    story = publish(stories.drafted(), editor)
    revised(gaon, editor, masked=["한빛물류"])
    assert nuri.get_absolute_url() in page_of(story)
    assert "한빛물류" not in page_of(story)
    assert "한빛물류" in page_of(nuri)  # another article, which nobody has masked


def test_a_mistyped_word_is_refused_and_masks_nothing(report, editor):
    with pytest.raises(BadInput, match="윤세솔"):
        revised(report, editor, masked=[NAME, "윤세솔"])
    assert fresh(report).newest.number == 1
    assert NAME in page_of(report)


def test_public_templates_get_no_document_or_article(starter, editor):
    article = audit(stories.GAON).article
    for kind in KINDS.values():
        document = approved(sample(kind, editor, article), editor)
        for url in (document.get_absolute_url(), f"/{kind.folder or kind.route}/"):
            values = [
                v for context in Client().get(url).context for v in context.flatten().values()
            ]
            assert [v for v in values if isinstance(v, models.Model)] == []


def submit(document, editor, action, **fields):
    document = fresh(document)
    live = document.live.number if document.live else 0
    posted = {"revision": document.newest.number, "live": live, "action": action, **fields}
    return browser_as(editor).post(document.get_desk_url("save"), posted)


def test_any_screen_masks_a_word_and_lifts_one_that_a_closed_document_left(report, editor):
    first, second = (sample(KINDS["toy.memo"], editor, report.article) for _ in range(2))
    submit(first, editor, "save", mask=NAME)
    assert NAME not in page_of(report)
    screen = browser_as(editor).get(second.get_desk_url()).text
    assert first.get_desk_url() in screen
    assert 'name="unmask"' not in screen

    submit(first, editor, "reject", reason="다루지 않음")
    assert 'name="unmask"' in browser_as(editor).get(second.get_desk_url()).text
    submit(second, editor, "save", unmask=NAME)
    assert NAME not in page_of(report)
    submit(second, editor, "approve")
    assert NAME in page_of(report)


def test_an_approver_is_told_which_masks_the_approval_lifts(report, editor, contributor):
    approved(revised(report, editor, masked=[NAME]), editor)
    assert "Approving lifts" not in browser_as(editor).get(report.get_desk_url()).text
    revised(report, contributor, masked=[])
    screen = browser_as(editor).get(report.get_desk_url()).text
    assert NAME in screen.partition("Approving lifts")[2].partition("</p>")[0]


@pytest.mark.parametrize("kind", KINDS)
def test_a_name_typed_before_rejecting_is_masked_all_the_same(starter, editor, kind):
    report = publish(audit(stories.GAON), editor)
    draft = sample(KINDS[kind], editor, report.article)
    if draft == report:
        revised(report, editor, assessment="다시 읽었습니다.")
    submit(draft, editor, "reject", reason="다루지 않음", mask="김가상")
    assert not fresh(draft).is_waiting
    assert "김가상" not in page_of(report)


def test_the_machine_dropping_a_word_lifts_nothing(report, editor):
    revised(report, editor, masked=[NAME])
    second = audit(NAMING | {"body": NAMING["body"] + "\n군은 조사에 나섰다."})
    assert second.content.masked == (NAME,)
    content = second.newest.content | {"masked": []}
    workflow.redraft(second, content=content, actor=stories.MACHINE, reason="재점검")
    assert NAME not in page_of(approved(second, editor))


def test_a_decks_mask_reaches_a_source_that_rests_on_no_article(starter, editor):
    check = claims.published_check(editor)
    assert "가상기관1" in page_of(check)
    revised(cards.drafted(check), editor, masked=["가상기관1"])
    assert "가상기관1" not in page_of(check)


def test_a_request_that_ended_with_an_earlier_draft_isnt_awaited(starter, editor):
    first = audit(NAMING)
    asked = replies.ask_outlet(
        report=first, actor=editor, revision=1, deadline=replies.default_deadline()
    )
    replies.confirm_handover(invitation=asked, actor=editor)
    second = approved(audit(NAMING | {"body": NAMING["body"] + "\n군은 조사에 나섰다."}), editor)

    def state():
        return Client().get(f"/api/v1/reports/{second.pk}/").json()["reply"]["state"]

    assert state() == "waiting"
    workflow.reject(first, actor=editor, revision=1, reason="새 판으로 대신함")
    assert state() == "cancelled"


def test_a_name_is_masked_however_it_is_spaced_but_not_across_other_words():
    masks = Masks(words=frozenset([NAME, "가상"]))
    assert masks.text("윤 새솔 씨와 물가 상승") == "●●●● 씨와 물가 상승"


def test_a_deck_takes_a_mask_though_an_earlier_one_has_spoiled_its_quotation(starter, editor):
    report = cards.published_report()
    deck = publish(cards.drafted(report), editor)
    revised(report, editor, masked=["전지훈련비"])
    revised(deck, editor, masked=["지역부"])
    assert "지역부" not in page_of(deck)
    assert "discard it: the masks stay" in browser_as(editor).get(deck.get_desk_url()).text
