"""The newsroom is made in this process; real commands then restore it, and back it up again."""

import json
import stat
import threading
import zipfile

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection

from crcheck.backup import writing
from crcheck.backup.restoring import restore_backup
from crcheck.backup.writing import write_backup
from crcheck.errors import BadInput, Conflict
from crcheck.history.changes import System, change
from reports.articles.models import Outlet
from tests.support.archive import fill_archive
from tests.support.newsroom import user_with

pytestmark = pytest.mark.django_db(transaction=True)


def contents(path):
    """The rows of each table."""
    with zipfile.ZipFile(path) as archive:
        tables = json.loads(archive.read("manifest.json"))["tables"]
        found = {}
        for name, table in tables.items():
            lines = archive.read(f"tables/{name}.jsonl").splitlines()
            rows = [dict(zip(table["columns"], json.loads(line), strict=True)) for line in lines]
            for row in rows:
                if "terms" in row:  # PostgreSQL pads these
                    row["terms"] = row["terms"].rstrip()
            found[name] = rows
    return found


def rewritten(path, edit):
    """A copy of the backup after `edit` has changed its members."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    edit(members)
    with zipfile.ZipFile(copy := path.with_name("rewritten"), "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return copy


@pytest.fixture
def backup(tmp_path):
    write_backup(path := tmp_path / "newsroom.zip")
    return path


def test_a_newsroom_moves_to_postgresql_with_every_row_and_goes_on_working(
    starter, editor, crcheck, postgres_server
):
    call_command("setup", verbosity=0)
    public = fill_archive(editor).documents["report"]["published"]
    with change(actor=editor, reason="시험"):
        gone = Outlet.objects.create(name="사라진신문")
        deleted_id = gone.pk
        gone.delete()
    call_command("setup", verbosity=0)  # It indexes the archive, as a restore will.
    write_backup(crcheck.folder / "before.zip")

    crcheck.env["DATABASE_URL"] = postgres_server.url
    crcheck.env["DJANGO_SETTINGS_MODULE"] = "tests.toy.settings"
    crcheck.json("restore", "before.zip")
    crcheck.json("backup", "after.zip")
    assert contents(crcheck.folder / "after.zip") == contents(crcheck.folder / "before.zip")

    site = crcheck.serve()
    _status, found = site.request("/api/v1/reports/?q=%EA%B3%B5%EA%B0%9C%EC%A0%9C%EB%AA%A9")
    assert [report["id"] for report in found["results"]] == [public.pk]
    fields = {"title": "새 기사", "body": "새 본문이다.", "outlet": "새신문"}
    _status, accepted = site.request("/api/v1/articles/", fields, token=editor.auth_token.key)
    assert site.wait_for_job(accepted["job"], token=editor.auth_token.key)["status"] == "done"
    crcheck.json("backup", "after.zip")
    outlets = contents(crcheck.folder / "after.zip")["articles_outlet"]
    assert {row["name"]: row["id"] for row in outlets}["새신문"] > deleted_id
    crcheck.kill_all()


def test_a_backup_of_an_older_schema_is_restored_and_migrated(crcheck):
    crcheck.json("adduser", "kim", "--role", "editor")
    assert crcheck("migrate", "auth", "0010").returncode == 0
    crcheck.json("backup", "old.zip")
    with zipfile.ZipFile(crcheck.folder / "old.zip") as archive:
        assert "0012_alter_user" not in archive.read("manifest.json").decode()

    crcheck.env["CRCHECK_DATA_DIR"] = str(crcheck.folder / "new")
    assert crcheck("setup").returncode == 0
    crcheck.json("restore", "old.zip")
    assert crcheck("migrate", "--check").returncode == 0
    assert "exists" in crcheck("adduser", "kim", "--role", "editor").stderr


def test_restore_refuses_a_database_in_use(backup):
    user_with("editor")
    with pytest.raises(Conflict, match="has users or articles"):
        restore_backup(backup)


def test_a_damaged_or_newer_backup_is_refused_and_changes_nothing(tmp_path):
    def add_outlet(name):
        with change(actor=System("test"), reason="시험"):
            Outlet.objects.create(name=name)

    def manifest(**fields):
        def edit(members):
            members["manifest.json"] = json.dumps(json.loads(members["manifest.json"]) | fields)

        return edit

    add_outlet("먼저신문")
    write_backup(path := tmp_path / "newsroom.zip")
    add_outlet("나중신문")
    outlets = "tables/articles_outlet.jsonl"
    for edit, cause in [
        (manifest(format=2), "Upgrade first"),
        (manifest(migrations=[["review", "9999_later"]]), "Upgrade first"),
        (lambda members: members.pop("manifest.json"), "isn't a whole"),
        (lambda members: members.update({outlets: b""}), "missing or altered"),
    ]:
        with pytest.raises(BadInput, match=cause):
            restore_backup(rewritten(path, edit))
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(BadInput, match="isn't a whole"):
        restore_backup(path)
    assert Outlet.objects.count() == 2


def test_a_backup_is_private_and_replaces_nothing_but_a_backup(backup):
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    (notes := backup.with_name("notes.txt")).write_text("메모")
    with pytest.raises(BadInput, match="isn't a backup"):
        write_backup(notes)
    with pytest.raises(BadInput, match="Can't write"):
        write_backup(backup.parent / "absent" / "newsroom.zip")
    assert sorted(path.name for path in backup.parent.iterdir()) == ["newsroom.zip", "notes.txt"]


def test_work_goes_on_during_a_backup_and_stays_out_of_it(tmp_path, monkeypatch):
    write_table, joined = writing._write_table, []

    def join():
        joined.append(user_with("editor"))
        connection.close()

    def after_somebody_joins(archive, model):
        if not joined:
            (thread := threading.Thread(target=join)).start()
            thread.join()
        return write_table(archive, model)

    monkeypatch.setattr(writing, "_write_table", after_somebody_joins)
    assert write_backup(tmp_path / "newsroom.zip").tables["auth_user"].rows == 0
    assert len(joined) == 1


def test_an_empty_newsroom_does_not_replace_the_backup_of_a_real_one(tmp_path):
    user = User.objects.create(username="mina")
    write_backup(path := tmp_path / "newsroom.zip")
    kept = path.read_bytes()
    User.objects.filter(pk=user.pk)._raw_delete("default")
    with pytest.raises(Conflict, match="no users or articles"):
        write_backup(path)
    assert path.read_bytes() == kept
