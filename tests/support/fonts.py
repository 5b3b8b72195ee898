"""Machines with and without a Korean font."""

import pytest

from reports.publishing.drawing import fonts
from tests.support.servers import require


@pytest.fixture
def font():
    return require(fonts.available(), "A Korean font")


@pytest.fixture
def no_font(monkeypatch):
    monkeypatch.setattr(fonts, "FOLDERS", ())
