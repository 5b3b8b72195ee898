"""Test settings: nothing from the developer's environment, and a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

from tests.support.servers import suite_database_url

for name in list(os.environ):
    if name.startswith(("ANTHROPIC_", "CRCHECK_", "DATABASE_URL", "REDIS_URL")):
        del os.environ[name]

os.environ["CRCHECK_DATA_DIR"] = tempfile.mkdtemp(prefix="crcheck-test-")
os.environ["CRCHECK_LANGUAGE"] = "en"
if suite_database_url:
    os.environ["DATABASE_URL"] = suite_database_url
atexit.register(shutil.rmtree, os.environ["CRCHECK_DATA_DIR"], ignore_errors=True)

from crcheck.settings import *  # noqa: E402, F403
from crcheck.settings import CRCHECK_DATA_DIR, DATABASES, INSTALLED_APPS  # noqa: E402

if suite_database_url:
    # Threads of a test would keep their connections, and with them the test database, open.
    DATABASES["default"]["CONN_MAX_AGE"] = 0
else:
    # A file, as in real use: an in-memory database can't be shared between threads.
    DATABASES["default"]["TEST"] = {"NAME": str(CRCHECK_DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA temp_store=MEMORY"  # savepoints
# A kept page has no template context, and its queries can't be counted. See `page_cache`.
CRCHECK_CACHED_PAGES = 0
CRCHECK_ALERT_DISK_MB = 1  # whatever this machine has left
WHITENOISE_AUTOREFRESH = True  # or every test client would first list all static files
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
INSTALLED_APPS = [*INSTALLED_APPS, "tests.toy"]
