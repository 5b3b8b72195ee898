from django.urls import reverse

from reports.review.models.requests import RequestDetails
from tests.support.newsroom import browser_as


def test_a_readers_claim_goes_through_to_its_answer(live_server, page, published, editor):
    reader = page.context.browser.new_page(locale="en-US", java_script_enabled=False)
    report = live_server.url + published.get_absolute_url()
    reader.goto(f"{live_server.url}{reverse('request-new')}?about={published.pk}")
    reader.get_by_role("link", name="Claim a reply").click()
    for label, text in {
        "The passage in question": "첫째 지적",
        "How were you harmed?": "해명이 빠졌습니다.",
        "The wording that you want published": "저희는 <취재>에 응했습니다.",
        "The day you learned of the page": "2024-05-01",
        "Your name or organisation": "가상인",
        "Postal address": "가상시 지어낸로 0",
        "Telephone number": "02-000-0000",
    }.items():
        reader.get_by_label(label).fill(text)
    reader.get_by_role("button", name="Send the request").click()
    link = reader.get_by_label("Keep this link").input_value()
    reader.goto(report)
    assert "A reply to this page has been claimed" in reader.inner_text("#notices")

    session = browser_as(editor).cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    page.goto(live_server.url + reverse("admin:review_readerrequest_changelist"))
    page.locator("#result_list").get_by_role("link", name="Claim for a reply").click()
    page.get_by_label("Answer to the requester").fill("반론을 싣겠습니다.")
    page.get_by_role("button", name="Accept and send the answer").click()
    page.get_by_label("The claimant's name").fill("ㄱ씨")
    page.get_by_role("button", name="Approve and publish on the page").click()
    page.get_by_role("heading", name="Statement published").wait_for()

    reader.reload()
    assert "저희는 <취재>에 응했습니다." in reader.inner_text("#notices")
    assert "has been claimed" not in reader.inner_text("#notices")
    reader.goto(link)
    assert "반론을 싣겠습니다." in reader.inner_text("main")
    reader.get_by_text("Erase my details now").click()
    reader.get_by_role("button", name="Erase everything").click()
    reader.get_by_text("what you wrote have been erased").wait_for()


def test_a_browser_sends_a_link_without_its_scheme(live_server, page):
    page.goto(live_server.url + reverse("request-form", args=["suggestion"]))
    page.get_by_label("Link to the article").fill("news.example/1")
    page.get_by_role("button", name="Send the request").click()
    page.get_by_text("this page is your receipt").wait_for()
    assert RequestDetails.objects.get().url == "https://news.example/1"
