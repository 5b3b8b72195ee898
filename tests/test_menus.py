"""The site's and the desk's menus in a browser that runs no script."""

import pytest
from django.conf import settings

from tests.support.newsroom import browser_as

FINGER = 44


@pytest.mark.parametrize("language", ["ko", "en"])
def test_a_phone_gets_one_row_that_opens_by_keyboard(live_server, editor, page, language):
    context = page.context.browser.new_context(java_script_enabled=False, locale=language)
    session = browser_as(editor).cookies[settings.SESSION_COOKIE_NAME]
    context.add_cookies([{"name": session.key, "value": session.value, "url": live_server.url}])
    page = context.new_page()
    for path, selector in [
        ("/codes/", ".sections .menu"),
        ("/admin/articles/article/", ".desk-header .menu"),
        ("/admin/articles/article/", ".desk-tabs"),
    ]:
        page.set_viewport_size({"width": 1280, "height": 800})
        page.goto(live_server.url + path)
        menu = page.locator(selector)
        switch, shown = menu.locator("summary"), menu.locator("a:visible")
        everything = menu.locator("a").count()
        assert (switch.is_visible(), shown.count()) == (False, everything)

        page.set_viewport_size({"width": 320, "height": 640})
        assert FINGER <= switch.bounding_box()["height"] <= menu.bounding_box()["height"] < 50
        assert [link.get_attribute("href") for link in shown.all()] == [
            menu.locator("[aria-current]").get_attribute("href")
        ]

        switch.press("Enter")
        boxes = [link.bounding_box() for link in shown.all()]
        assert len(boxes) == everything > 2
        assert all(box["height"] >= FINGER and box["x"] + box["width"] <= 320 for box in boxes)
        page.keyboard.press("Tab")
        assert menu.locator(":focus").inner_text() == shown.first.inner_text()
