"""A new reporting vice needs only the admin. The code and the articles are fictional."""

from playwright.sync_api import expect

RULE = "기자는 점괘를 사실의 근거로 삼지 않는다."
CODE = f"가상 점술 보도 준칙\n\n제1조(점괘 보도 금지) {RULE}\n"
SENTENCE = "한 역술인은 내년에 집값이 오른다는 점괘가 나왔다고 말했다."


def test_a_curator_adds_a_code_a_question_and_a_flag_and_the_next_audit_cites_them(
    crcheck, site, page
):
    [curator] = crcheck.json("adduser", "curator", "--role", "curator")
    [editor] = crcheck.json("adduser", "editor", "--role", "editor")
    token, errors = editor["token"], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))

    def findings(title):
        _, queued = site.request(
            "/api/v1/articles/", {"title": title, "body": SENTENCE}, token=token
        )
        report = site.wait_for_job(queued["job"], token=token)["report"]
        _, report = site.request(f"/api/v1/reports/{report}/", token=token)
        return [finding for finding in report["findings"] if finding["criterion"] == "1-6-2"]

    def choose(field, words):
        page.locator(f"#id_{field} + .select2").click()
        page.locator(".select2-search__field").fill(words)
        expect(page.locator(".select2-results__option")).to_have_count(1)
        page.locator(".select2-results__option", has_text=words).click()

    assert findings("내년 집값 전망") == []  # and the worker has now read the old library

    page.goto(f"{site.url}/admin/ethics/code/")
    page.fill("#id_username", curator["username"])
    page.fill("#id_password", curator["password"])
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("link", name="Import a code").first.click()
    page.get_by_label("Paste the code").fill(CODE)
    page.get_by_label("Or the name of a new code").fill("가상 점술 보도 준칙")
    page.get_by_role("button", name="Preview", exact=True).click()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".messagelist .success")).to_be_visible()

    page.goto(f"{site.url}/admin/criteria/question/add/")
    choose("criterion", "1-6-2")
    page.get_by_label("Short name").fill("점괘에 기댄 전망")
    page.get_by_label("What is asked").fill("점괘를 전망의 근거로 삼았습니까?")
    page.get_by_text("Add another Linked provision").click()
    choose("links-0-provision", "점괘 보도 금지")
    page.get_by_role("button", name="Save and continue editing").click()
    question = page.input_value("#id_key")

    page.get_by_role("link", name="Add a red flag").click()
    page.fill("#id_name", "점괘")
    page.get_by_label("What it looks for").fill("점괘가 나오다")
    page.get_by_label("Decisive").check()
    page.get_by_label("Body:").fill("올해도 좋은 점괘가 나왔습니다.")
    page.get_by_role("button", name="Try it").click()
    expect(page.locator(".trial mark")).to_contain_text(["점괘가 나왔"], timeout=60_000)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".messagelist .success")).to_be_visible()

    [finding] = findings("새해 부동산 전망")
    [citation] = finding["citations"]
    assert (finding["question"], finding["evidence"][0]["text"]) == (question, SENTENCE)
    assert (citation["text"], citation["verbatim"]) == (RULE, True)
    assert errors == []
