"""Where the project finds its variables, its own files and its data."""

import logging
import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import TypeVar

import environ
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

# NAME_FILE=/path works wherever NAME does, for container secrets.
env = environ.FileAwareEnv()

PACKAGE_DIR = Path(__file__).resolve().parent.parent
INSTALLED_FROM_WHEEL = (PACKAGE_DIR / "templates").is_dir()
ASSETS_DIR = PACKAGE_DIR if INSTALLED_FROM_WHEEL else PACKAGE_DIR.parent

DATABASE_FILE = "crcheck.sqlite3"

_Number = TypeVar("_Number", int, float)


def positive(name: str, convert: Callable[[str], _Number], default: _Number) -> _Number:
    # django-environ reads "$0.05" as a reference to another variable, and so as empty.
    text = env.str(name, "") or os.environ.get(name, "")
    try:
        if 0 < (value := convert(text) if text else default) < inf:
            return value
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} is {text!r}; use a number above zero, such as {default}.")


def data_dir() -> Path:
    default = user_data_path("crcheck") if INSTALLED_FROM_WHEEL else PACKAGE_DIR.parent / "data"
    path = Path(env.str("CRCHECK_DATA_DIR", "") or default).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"CRCHECK_DATA_DIR: can't use {path}: {error}") from error
    # File by file, since a folder that was there before may hold other people's things.
    for secret in [path / "secret_key", *path.glob(f"{DATABASE_FILE}*")]:
        _make_private(secret)
    return path


def database_file(folder: Path) -> Path:
    """SQLite would make it readable by all. Its -wal and -shm files take this file's mode."""
    path = folder / DATABASE_FILE
    with suppress(OSError):  # connecting names the cause
        if not path.exists():
            path.touch(mode=0o600)
    return path


def _make_private(path: Path) -> None:
    try:
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)
    except FileNotFoundError:
        pass
    except OSError as error:
        logging.getLogger(__name__).warning("Others may be able to read %s: %s", path, error)


def stored_secret_key(folder: Path) -> str:
    """A key made on first use and kept, so that logins survive a restart."""
    path = folder / "secret_key"
    try:
        with FileLock(folder / "secret_key.lock"):
            if not path.exists() or not path.stat().st_size:
                path.touch(mode=0o600)
                path.write_text(secrets.token_urlsafe(50))
            return path.read_text()
    except OSError as error:
        raise ImproperlyConfigured(f"CRCHECK_DATA_DIR: can't write to {folder}: {error}") from error
