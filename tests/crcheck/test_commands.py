import io
import json
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.metadata import version

import pytest
from django.contrib.auth.models import Group
from django.core.management import CommandError, call_command

from crcheck.commands import Command


def sql(crcheck, statement):
    with closing(sqlite3.connect(crcheck.data_dir / "crcheck.sqlite3")) as database, database:
        return database.execute(statement).fetchall()


def assert_fails_with(done, cause):
    assert done.returncode != 0
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
    assert not done.stdout


def test_emit_prints_one_line_of_readable_json():
    out = io.StringIO()
    row = {"title": "충격\n단독\u2028보도"}
    Command(stdout=out).emit(row)
    [line] = out.getvalue().splitlines()
    assert "충격" in line
    assert json.loads(line) == row


@pytest.mark.django_db
def test_adduser_prints_a_working_login_once(client):
    Group.objects.get_or_create(name="editor")
    out = io.StringIO()
    call_command("adduser", "mina", "--role", "editor", "--json", stdout=out)
    login = json.loads(out.getvalue())
    assert login.keys() == {"username", "password", "token"}
    assert client.login(username="mina", password=login["password"])
    with pytest.raises(CommandError, match="already exists"):
        call_command("adduser", "mina", "--role", "admin")


def test_commands_started_together_prepare_an_empty_folder_silently(crcheck):
    shutil.rmtree(crcheck.data_dir)
    crcheck.env["PYTHONIOENCODING"] = "ascii"
    names = ["민아", "준호"]
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda name: crcheck.json("adduser", name, "--role", "editor"), names))
    assert [login["username"] for [login] in runs] == names
    assert sql(crcheck, "SELECT id FROM criteria_question")


def test_a_data_folder_is_set_up_again_only_when_it_is_outdated(crcheck):
    sql(crcheck, "DELETE FROM auth_group_permissions")
    crcheck.json("adduser", "first", "--role", "admin")
    assert not sql(crcheck, "SELECT id FROM auth_group_permissions")

    sql(crcheck, "PRAGMA user_version = 7")  # As another version left it.
    crcheck.json("adduser", "second", "--role", "admin")
    assert sql(crcheck, "SELECT id FROM auth_group_permissions")


def test_a_damaged_database_is_named(crcheck):
    (crcheck.data_dir / "crcheck.sqlite3").write_text("not a database" * 100)
    assert_fails_with(crcheck("adduser", "mina", "--role", "admin"), "crcheck.sqlite3")


@pytest.mark.parametrize(
    ("name", "value"),
    [("CRCHECK_ENGINE", "oracle"), ("REDIS_URL", "nonsense"), ("CRCHECK_WORKERS", "many")],
)
def test_a_bad_setting_is_named(crcheck, name, value):
    crcheck.env[name] = value
    assert_fails_with(crcheck("setup"), name)


def test_postgresql_is_never_migrated_by_surprise(crcheck, postgres_server):
    crcheck.env["DATABASE_URL"] = postgres_server.url
    assert_fails_with(crcheck("adduser", "mina", "--role", "admin"), "crcheck setup")
    postgres_server.stop()
    assert_fails_with(crcheck("setup"), "Can't use the database")


def test_a_closed_pipe_ends_a_command_without_a_traceback(crcheck):
    argv = [*crcheck.program, "adduser", "mina", "--role", "admin", "--json"]
    with subprocess.Popen(
        argv, env=crcheck.env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == "Stopped, because the output was closed.\n"
    assert process.returncode == 1


def test_help_and_version_are_ours(crcheck):
    listed = crcheck("--help").stdout
    assert "  serve " in listed
    assert "  analyze " in listed
    assert "startproject" not in listed
    assert crcheck("--version").stdout == f"crcheck {version('crcheck')}\n"
