"""Coverage in xdist's workers, to which SlipCover doesn't pass on its `immediate` setting."""

import sys

import pytest


@pytest.hookimpl(tryfirst=True)  # Before pytest-django imports the project.
def pytest_load_initial_conftests():
    """Otherwise it keeps rewriting code in mid-test, which costs time and upsets memory tests."""
    plugin = sys.modules.get("slipcover.pytest_plugin")
    if plugin and plugin._slipcover_instance:
        plugin._slipcover_instance.immediate = True
