"""The secrets in the data folder are for its owner alone, whoever made the folder."""

import stat
import sys
from pathlib import Path

import pytest

from crcheck.settings.environment import data_dir
from tests.support.processes import ROOT, Crcheck

SECRET_FILES = ["crcheck.sqlite3", "crcheck.sqlite3-wal", "crcheck.sqlite3-shm", "secret_key"]
# The -wal and -shm files exist only while the database is open.
PRINT_MODES = f"""
import os
os.umask(0o022)
from django.conf import settings
from django.db import connection
connection.cursor().execute("CREATE TABLE notes (text)")
print(*(oct((settings.CRCHECK_DATA_DIR / name).stat().st_mode)[-3:] for name in {SECRET_FILES}))
"""


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.process
def test_a_database_made_in_an_existing_folder_is_private(tmp_path):
    crcheck = Crcheck(tmp_path)
    crcheck.program = [sys.executable, ROOT / "manage.py"]
    crcheck.data_dir.mkdir(mode=0o755)
    done = crcheck("shell", "--no-imports", "-c", PRINT_MODES)
    assert done.stdout.split() == ["600"] * 4, done.stderr


@pytest.fixture
def left_readable(tmp_path, monkeypatch):
    monkeypatch.setenv("CRCHECK_DATA_DIR", str(tmp_path))
    for name in [*SECRET_FILES, "crcheck.sqlite3.bak", "notes.txt"]:
        (tmp_path / name).write_text("kept")
        (tmp_path / name).chmod(0o644)


def test_secrets_that_were_left_readable_become_private(left_readable):
    folder = data_dir()
    assert {path.name: mode(path) for path in folder.iterdir() if mode(path) != 0o600} == {
        "notes.txt": 0o644
    }
    assert {path.read_text() for path in folder.iterdir()} == {"kept"}


def test_a_file_that_cannot_be_made_private_is_named(left_readable, monkeypatch, caplog):
    def refuse(path, mode):
        raise PermissionError(1, "Operation not permitted")

    monkeypatch.setattr(Path, "chmod", refuse)
    assert f"{data_dir() / 'secret_key'}" in caplog.text
