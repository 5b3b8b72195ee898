"""A real browser: Playwright driving the system's Chromium."""

import shutil

import pytest
from django.db import connections

from tests.support.servers import require

NAMES = ["chromium", "chromium-browser", "google-chrome"]


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright  # Slow to import, and few tests need it.

    program = require(next(filter(None, map(shutil.which, NAMES)), None), "Chromium")
    # Playwright keeps an event loop running in this thread, which Django takes for async code.
    # Starting it for each module confines that to the modules that use a browser.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        browser = playwright.chromium.launch(executable_path=program)
        try:
            yield browser
        finally:
            browser.close()
            connections.close_all()  # Django opened separate ones for that event loop.


@pytest.fixture
def page(chromium, page_cache):
    """A page that asks for English. Use it with `site` or pytest-django's `live_server`."""
    yield chromium.new_page(locale="en-US")
    for context in chromium.contexts:
        context.close()
