"""Passing a page on, and a phone's first screen, in a real browser."""

import pytest
from playwright.sync_api import expect

from reports.publishing import selectors
from reports.review import workflow
from tests.support.signing import picture, sign

PHONE = {"width": 390, "height": 844}


@pytest.fixture
def report(live_server, published):
    return selectors.pages([published.pk])[0]


def test_text_and_link_can_be_copied_and_shared_with_and_without_scripts(live_server, page, report):
    address, title = live_server.url + report.path, f"[CR-Check] {report.headline}"
    text, errors = f"{title}\n{report.verdict}\n{report.url}", []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.add_init_script("delete Navigator.prototype.share")
    page.goto(address)

    expect(page.get_by_role("button", name="Share")).to_have_count(0)
    for button, copied in {"Copy the link": report.url, "Copy the text": text}.items():
        page.get_by_role("button", name=button).click()
        expect(page.get_by_role("status")).to_have_text("Copied.")
        assert page.evaluate("navigator.clipboard.readText()") == copied

    # As on plain HTTP, in a browser that copies for no script.
    page.evaluate("delete Navigator.prototype.clipboard; document.execCommand = () => false; 0")
    page.get_by_role("button", name="Copy the link").click()
    expect(page.get_by_role("status")).to_contain_text("copy it yourself")
    assert page.evaluate("getSelection().toString()").strip() == report.url

    page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    page.reload()
    page.get_by_role("button", name="Share").click()
    shared = {"title": title, "text": f"{title}\n{report.verdict}", "url": report.url}
    assert (page.evaluate("window.shared"), errors) == (shared, [])

    plain = page.context.browser.new_page(java_script_enabled=False, locale="en-US")
    plain.goto(address)
    assert plain.locator("#share-text").inner_text() == text
    expect(plain.locator("#share button:visible")).to_have_count(0)


def test_a_logo_and_a_long_name_leave_the_evidence_on_the_first_screen(live_server, page, report):
    phone = page.context.browser.new_page(locale="ko-KR", viewport=PHONE)

    def evidence_top():
        phone.goto(live_server.url + report.path)
        assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        return phone.locator(".evidence blockquote").first.bounding_box()["y"]

    unsigned = evidence_top()
    assert unsigned < PHONE["height"] - 30
    for size in ((100, 900), (900, 100)):
        sign("시민의 눈 " * 5, picture(size=size))
        assert evidence_top() < unsigned + 20  # the longest name takes a third line


def test_a_phone_shows_the_whole_name_beside_a_wide_logo(live_server, page, starter):
    page.set_viewport_size(PHONE)
    for name in (
        "시민의 눈",
        "가온시민언론감시단",
        "가온누리 시민과 함께하는 언론 바로 보기 모임 편집국",
    ):
        sign(name, picture(size=(900, 100)))
        page.goto(live_server.url)
        assert page.locator(".brand span").evaluate("e => e.scrollWidth <= e.clientWidth")
        assert page.locator(".masthead").bounding_box()["height"] < 90


def test_going_back_does_not_show_a_withdrawn_report(live_server, page, report, published, editor):
    page.goto(live_server.url + report.path)
    expect(page.locator("#share")).to_have_count(1)
    page.goto(live_server.url + "/outlets/")
    workflow.withdraw(published, actor=editor, revision=1, reason="오판")
    with page.expect_response(lambda answer: answer.status == 410, timeout=10_000):
        page.go_back(wait_until="commit")
    expect(page.locator("#share")).to_have_count(0)
