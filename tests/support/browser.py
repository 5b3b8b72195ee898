"""A real browser: Playwright driving the system's Chromium."""

import shutil

import pytest
from django.db import connections

from tests.support.servers import require

NAMES = ["chromium", "chromium-browser", "google-chrome"]


@pytest.fixture
def page(monkeypatch, page_cache):
    """A page that asks for English. Use it with `site` or pytest-django's `live_server`."""
    from playwright.sync_api import sync_playwright  # Slow to import, and few tests need it.

    chromium = require(next(filter(None, map(shutil.which, NAMES)), None), "Chromium")
    # Playwright keeps an event loop running in this thread, which Django takes for async code.
    # Starting it for each test confines that to the tests that use a browser.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        try:
            yield browser.new_page(locale="en-US")
        finally:
            browser.close()
            connections.close_all()  # Django opened separate ones for that event loop.
