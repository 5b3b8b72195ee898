"""What every kind's review screen does alike, in a real browser."""

from dataclasses import dataclass
from typing import Any

import pytest
from playwright.sync_api import expect

from reports.audits.editing import edit_report
from reports.cards.editing import edit_deck
from reports.publishing.masks import set_words
from reports.review.models import Action
from reports.stories.editing import edit_story
from tests.support import articles, cards, claims, stories
from tests.support.newsroom import audit, browser_as, publish, user_with

WORDS = "편집자가 고쳐 쓴 글입니다."
NOTE = "언론중재법 제15조에 따라 정정 청구를 받아 고쳤습니다."
SOURCE, BAIT = "1-1-1-a", "1-7-3-a"


@dataclass
class Kind:
    box: str  # on the form that the decision is part of
    words: str
    mask_box: str = ""
    name: str = ""


KINDS = {
    "report": Kind(f"[name='{SOURCE}-explanation']", WORDS, "[name=mask]", "가람군"),
    "check": Kind("[name=mask]", "김가상", "[name=mask]", "김가상"),
    "story": Kind("[name=title-all-title]", "창고에 난 불", "[name=mask]", "박도윤"),
    "deck": Kind("[name=slide2-text]", WORDS),
}
every_kind = pytest.mark.parametrize("desk", KINDS, indirect=True)


def only(*kinds):
    return pytest.mark.parametrize("desk", kinds, indirect=True)


@dataclass
class Desk:
    page: Any
    site: str
    editor: Any
    kind: Kind
    document: Any

    def sign_in(self, user=None):
        session = browser_as(user or self.editor).cookies["sessionid"].value
        self.page.context.add_cookies([{"name": "sessionid", "value": session, "url": self.site}])

    def open(self):
        self.page.goto(self.site + self.document.get_desk_url())

    def without_scripts(self):
        self.page = self.page.context.browser.new_page(locale="en-US", java_script_enabled=False)
        self.sign_in()
        self.open()

    def type(self, box=None, words=None):
        field = self.page.locator(box or self.kind.box)
        for fold in field.locator("xpath=ancestor::details[not(@open)]/summary").all():
            fold.click()
        field.fill(words or self.kind.words)
        return field

    def press(self, action):
        if action.startswith("approve") and self.page.locator(".acknowledge").count():
            self.page.get_by_label("our gist").check()
        with self.page.expect_navigation():
            self.page.locator(f"button[value={action}]:visible").click()

    def holds_the_words(self):
        expect(self.page.locator(self.kind.box)).to_have_value(self.kind.words)

    def has_saved(self, pointer="latest"):
        self.document.refresh_from_db()
        revision = getattr(self.document, pointer)
        return bool(revision) and self.kind.words in self.document.as_text(revision.content)

    def kept(self):
        return self.page.evaluate("JSON.stringify(localStorage)")


@pytest.fixture
def desk(request, live_server, page, editor):
    if request.param == "report":
        request.getfixturevalue("starter")
    document = {
        "report": lambda: audit(articles.SEVERAL),
        "check": lambda: claims.ruled(claims.researched(), editor),
        "story": stories.drafted,
        "deck": cards.evergreen,
    }[request.param]()
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.set_default_timeout(15_000)
    desk = Desk(page, live_server.url, editor, KINDS[request.param], document)
    desk.sign_in()
    desk.open()
    yield desk
    assert errors == []


@only("report")
def test_enter_masks_in_the_mask_box_and_does_nothing_elsewhere(desk):
    page = desk.page
    page.locator(f"[name='{SOURCE}-evidence']").first.press("Enter")
    box = desk.type("[name=mask]", "가람군")
    box.dispatch_event("keydown", {"key": "Enter", "code": "Enter", "isComposing": True})
    expect(box).to_have_value("가람군")
    box.press("Enter")
    expect(page.locator("[name=masked]")).to_have_value("가람군")
    expect(box).to_have_value("")

    desk.without_scripts()
    with desk.page.expect_navigation():
        desk.type("[name=mask]", "체육회").press("Enter")
    expect(desk.page.locator("[name=masked]")).to_have_value("체육회")
    assert desk.document.events.count() == 1


@pytest.mark.parametrize(
    ("desk", "box", "words"),
    [
        ("story", "[name=title-all-title]", "창고에 난 불"),
        ("deck", "[name=qr_url]", "https://news.example/tips"),
        ("check", "#claims [name=title]", "버스 요금 검증"),
    ],
    indirect=["desk"],
)
def test_enter_in_a_line_saves_it_and_no_more(desk, box, words):
    with desk.page.expect_navigation():
        desk.type(box, words).press("Enter")
    desk.document.refresh_from_db()
    assert words in str(desk.document.newest.content)
    assert desk.page.url.endswith("/change/")
    assert not desk.document.is_published


@only("report", "check", "story")
@pytest.mark.parametrize("action", ["save", "preview", "approve"])
def test_a_typed_mask_goes_along_without_scripts(desk, action):
    desk.without_scripts()
    desk.type(desk.kind.mask_box, desk.kind.name)
    desk.press(action)
    desk.document.refresh_from_db()
    assert desk.document.content.masked == (desk.kind.name,)
    assert desk.document.is_published == (action == "approve")


@every_kind
def test_approving_takes_unsaved_edits_along_without_scripts(desk):
    desk.without_scripts()
    desk.type()
    desk.press("approve")
    assert desk.has_saved("live")


@only("check")
def test_another_forms_edits_hold_up_approval_and_outlast_a_save(desk):
    page, note = desk.page, "고시를 다시 확인했습니다."
    desk.type("#verdict-1 [name=note]", note)
    desk.type()
    page.get_by_role("button", name="Approve and publish").click()
    expect(page.locator("#verdict-1")).to_contain_text("Save or discard them first")
    with page.expect_navigation():
        page.get_by_role("button", name="Save the verdict").click()
    desk.holds_the_words()
    desk.press("approve")
    assert desk.has_saved("live")
    assert desk.document.live_content.rulings[0].note == note


@every_kind
def test_edits_survive_back_a_network_cut_and_an_expired_login(desk):
    page = desk.page
    page.on("dialog", lambda dialog: dialog.accept())
    desk.type()
    desk.type("#colleagues [name=text]", "보내지 않은 의견")
    page.goto(desk.site + "/admin/")
    page.go_back()
    desk.holds_the_words()

    page.context.set_offline(True)
    with page.expect_event("framenavigated"):
        page.locator(".review-bar [value=save]").click()
    page.context.set_offline(False)
    desk.open()
    desk.holds_the_words()

    desk.editor.set_password("a long password")  # which ends the session
    desk.editor.save()
    desk.press("save")
    page.locator("[name=username]").fill(desk.editor.username)
    page.locator("[name=password]").fill("a long password")
    page.keyboard.press("Enter")
    desk.holds_the_words()
    assert not desk.has_saved()

    desk.press("save")
    assert desk.has_saved()
    expect(page.locator("#colleagues [name=text]")).to_have_value("보내지 않은 의견")
    assert desk.kind.words not in desk.kept()


@only("report")
def test_a_command_that_is_cut_off_costs_nothing_and_its_finding_outlasts_a_reload(desk):
    page = desk.page
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("#unassessed summary").click()
    page.locator("#unassessed button").first.click()
    added = page.locator(".finding:has(.badge.live) [name$=-explanation]")
    added.fill(WORDS)
    page.context.set_offline(True)
    desk.type("[name=mask]", "가람군").press("Enter")
    expect(page.locator("#notice")).to_contain_text("Your edits are still here")
    page.context.set_offline(False)
    page.reload()
    expect(added).to_have_value(WORDS)
    expect(page.locator("[name=mask]")).to_have_value("가람군")


@only("deck")
def test_kept_words_are_their_authors_alone_and_go_on_request_or_at_logout(desk):
    page = desk.page
    page.on("dialog", lambda dialog: dialog.accept())
    desk.type()
    desk.sign_in(user_with("editor", "second"))
    desk.open()
    expect(page.locator(desk.kind.box)).not_to_have_value(WORDS)
    desk.sign_in()
    desk.open()
    with page.expect_navigation():
        page.get_by_role("button", name="Discard what I typed").click()
    expect(page.locator(desk.kind.box)).not_to_have_value(WORDS)

    desk.type()
    assert WORDS in desk.kept()
    page.locator(".account summary").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Log out").click()
    assert WORDS not in desk.kept()


def colleague_edits(document):
    """Returns what they wrote."""
    given = {"actor": user_with("editor", "second"), "revision": document.newest.number}
    match document._meta.model_name:
        case "report":
            edit_report(report=document, reason="총평", assessment="동료의 총평", **given)
            return "동료의 총평"
        case "check":
            set_words(document, words=["가상기관1"], **given)
            return "가상기관1"
        case "story":
            edit_story(
                story=document,
                parts={"explainer": [{"text": "동료의 풀이다.", "sources": ["S1"]}]},
                **given,
            )
            return "동료의 풀이다."
    edit_deck(deck=document, qr_url="https://news.example/tips", **given)
    return "news.example/tips"


@every_kind
def test_kept_words_are_laid_over_a_newer_revision_only_on_request(desk):
    page = desk.page
    page.on("dialog", lambda dialog: dialog.accept())
    desk.type()
    theirs = colleague_edits(desk.document)
    page.reload()
    expect(page.locator(".unsaved")).to_contain_text(desk.kind.words)
    # A check's form holds none of its content, so there is nothing to overwrite.
    if desk.document.kind != "claims.check":
        expect(page.locator(desk.kind.box)).not_to_have_value(desk.kind.words)
        with page.expect_navigation():
            page.get_by_role("button", name="Lay it over").click()
    desk.holds_the_words()
    assert not desk.has_saved()
    desk.press("save")
    assert desk.has_saved()
    assert theirs in str(desk.document.newest.content)
    expect(page.locator(".unsaved")).to_have_count(0)


@every_kind
def test_a_colleagues_publishing_is_told_and_the_correction_keeps_its_note_and_reason(desk):
    page = desk.page
    desk.type()
    publish(desk.document, user_with("editor", "second"))
    desk.press("save")
    expect(page.locator("#collision")).to_contain_text("second has just published this")
    desk.holds_the_words()
    assert not desk.has_saved()

    note, reason = page.locator("#decision [name=note]"), page.locator("#decision [name=reason]")
    note.fill(NOTE)
    desk.press("save")
    expect(note).to_have_value(NOTE)
    reason.fill("법무 검토를 거침")
    desk.press("preview")
    assert desk.has_saved()
    assert desk.document.note == NOTE
    desk.open()
    desk.press("approve")
    assert desk.has_saved("live")
    assert [event.reason for event in desk.document.corrections] == [NOTE]
    assert desk.document.events.get(action=Action.REMARK).reason == "법무 검토를 거침"


@only("report")
def test_a_rewording_of_a_finding_that_a_colleague_dismissed_stays_visible(desk):
    desk.type()
    edit_report(
        report=desk.document,
        actor=desk.editor,
        revision=1,
        reason="기각",
        dismissed={SOURCE: "오탐"},
    )
    desk.press("save")
    expect(desk.page.locator(f"#finding-{SOURCE} .aside").get_by_text(WORDS)).to_be_visible()
    desk.press("save")
    expect(desk.page.locator(".messagelist")).to_contain_text(WORDS)


@only("deck")
@pytest.mark.parametrize(
    ("start", "order"), [("/admin/cards/deck/?status__exact=AI_DRAFT", -1), ("/admin/", 1)]
)
def test_next_and_skip_go_down_the_list_that_the_editor_came_from_and_end(desk, start, order):
    page = desk.page
    above, first, skipped, last = [desk.document, *(cards.evergreen() for _ in range(3))][::order]
    page.goto(desk.site + start)
    page.locator(f"a[href^='{first.get_desk_url()}']").first.click()
    desk.type()
    desk.press("save")  # which takes it out of the filtered list
    desk.press("approve_next")
    assert page.url.endswith(skipped.get_desk_url())
    page.get_by_role("link", name="Skip to the next").click()
    page.wait_for_url(f"**{last.get_desk_url()}")
    desk.press("approve_next")
    assert page.url == desk.site + start
    expect(page.locator(".messagelist")).to_contain_text("Nothing else is waiting")
    assert set(type(first).objects.waiting()) == {above, skipped}
