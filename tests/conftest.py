import gc

import pytest
from django.contrib import admin
from django.core.cache import caches
from django.db.migrations.state import ProjectState
from django.utils import translation
from hypothesis import HealthCheck, settings

from crcheck.management.migrating import NewDatabase

pytest_plugins = [
    "tests.support.replays",
    "tests.support.claude_fixtures",
    "tests.support.fonts",
    "tests.support.newsroom",
    "tests.support.monitors",
    "tests.support.web",
]

gc.set_threshold(100_000)  # The default has the collector walk all of Django again and again.

# The same examples in every run of the same code, however busy the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def django_db_setup(request):
    """Migrates the test database by the shortcut that a first `crcheck setup` takes."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ProjectState, "_find_reload_model", NewDatabase._find_reload_model)
        request.getfixturevalue("django_db_setup")


@pytest.fixture(scope="session", autouse=True)
def _desk():
    """Loading the URLs does this, and a test may look a screen up before any request."""
    admin.autodiscover()


@pytest.fixture(autouse=True)
def _fresh_limits():
    """Every test's requests come from one address."""
    caches["throttles"].clear()


@pytest.fixture
def page_cache(settings):
    """Pages are kept, as they are for users."""
    settings.CRCHECK_CACHED_PAGES = 10_000
    yield
    caches["pages"].clear()


@pytest.fixture(autouse=True)
def _default_language():
    """A request leaves its language active in the thread."""
    yield
    translation.deactivate()
