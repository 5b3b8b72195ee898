"""From a first start to a public report, in a real browser and in Korean."""

import shutil

from playwright.sync_api import expect

from tests.support import articles


def test_an_editor_logs_in_pastes_an_article_approves_it_and_a_reader_reads_it(crcheck, page):
    shutil.rmtree(crcheck.data_dir)
    site = crcheck.serve("--samples")
    browser = page.context.browser
    desk, reader = (browser.new_page(locale="ko-KR", base_url=site.url) for _ in range(2))
    errors = []
    desk.on("console", lambda message: message.type == "error" and errors.append(message.text))

    desk.goto("/admin/")
    desk.fill("#id_username", site.username)
    desk.fill("#id_password", site.password)
    desk.get_by_role("button", name="로그인").click()
    desk.get_by_label("링크 또는 기사 본문").fill("{title}\n{body}".format(**articles.SEVERAL))
    with desk.expect_response(lambda response: "/report/jobs/" in response.url):
        desk.get_by_role("button", name="점검 시작").click()

    desk.wait_for_url("**/change/", timeout=90_000)
    expect(desk.locator("mark", has_text="관계자에 따르면")).to_be_visible()
    public = f"/reports/{desk.url.split('/')[-3]}/"
    assert reader.goto(public).status == 404

    desk.get_by_label("요지가").check()
    desk.get_by_role("button", name="승인하고 공개").click()
    expect(desk.get_by_role("link", name="공개 페이지 열기")).to_have_attribute("href", public)

    reader.goto("/")
    reader.get_by_role("link", name="이 기사는").click()  # our headline, not the audited one
    expect(reader.locator(".standing")).to_contain_text("초안은 기계")
    expect(reader.locator(".standing")).to_contain_text("편집국")  # not the login
    expect(reader.locator(".evidence", has_text="관계자에 따르면").first).to_be_visible()
    assert errors == []
