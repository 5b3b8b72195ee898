"""Getting the database ready for a command."""

import zlib
from importlib.metadata import version
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _
from filelock import FileLock

from crcheck import disk

# Inside an app, the files that `crcheck setup` acts on.
SETUP_INPUTS = ["migrations/*.py", "starter.py", "starter/**/*.*", "roles.py"]


def ensure_ready() -> None:
    """Prepare the embedded database when needed. A shared one changes only when its owner says."""
    if not settings.CRCHECK_EMBEDDED:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise ImproperlyConfigured(
                _("The database isn't ready for this version. Run `crcheck setup` first.")
            )
        return
    with setup_lock():
        with connection.cursor() as cursor:
            stamp = cursor.execute("PRAGMA user_version").fetchone()[0]
        if stamp != _fingerprint():
            call_command("setup", verbosity=0)


def setup_lock() -> FileLock:
    """Commands started together take turns. The lock is re-entrant."""
    return FileLock(settings.CRCHECK_DATA_DIR / "setup.lock", is_singleton=True)


def mark_ready() -> None:
    """The stamp is kept in the SQLite file itself, so that it follows a copied database."""
    _stamp(_fingerprint())


def mark_unready() -> None:
    """Have the next command run `setup`, should this one not get that far."""
    _stamp(0)


def _stamp(value: int) -> None:
    if settings.CRCHECK_EMBEDDED:
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA user_version = {value}")


def describe(error: Exception) -> str:
    name = settings.DATABASES["default"]["NAME"]
    cause = disk.full_message() if disk.is_full(error) else error
    return _("Can't use the database %(name)s: %(error)s") % {"name": name, "error": cause}


def _fingerprint() -> int:
    """A positive 32-bit number that changes whenever `crcheck setup` may have work to do."""
    checksum = zlib.crc32(version("crcheck").encode())
    for app in apps.get_app_configs():
        for pattern in SETUP_INPUTS:
            for path in sorted(Path(app.path).glob(pattern)):
                if path.suffix != ".pyc":
                    checksum = zlib.crc32(path.read_bytes(), checksum)
    return checksum >> 1 or 1
