"""What a command loads and does before its own work begins."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing

import psycopg
from django.core.management import get_commands

from crcheck.management.summaries import SUMMARIES

# Each is imported by the function that needs it, or with the URLs.
HEAVY = {
    "anthropic",
    "celery",
    "crcheck.urls",
    "docx",
    "drf_spectacular.openapi",
    "feedparser",
    "kiwipiepy",
    "nltk",
    "numpy",
    "openpyxl",
    "psycopg",
    "pypdfium2",
    "redis",
    "reports.audits.admin",
    "rest_framework.serializers",
    "sklearn",
}

MODULES_AFTER = """
import json, sys
from crcheck.cli import main
main()
print(json.dumps(list(sys.modules)))
"""

RECEIVERS_ADDED_BY_THE_REST = """
import importlib, pkgutil, weakref, django
from django.dispatch import Signal
django.setup()
connect = Signal.connect
def tell(signal, receiver, *args, **kwargs):
    if receiver.__module__.startswith(OURS):
        print(receiver.__module__, receiver.__name__)
    connect(signal, receiver, *args, **kwargs)
Signal.connect = tell
OURS = ("crcheck", "ethics", "criteria", "reports")
for package in map(importlib.import_module, OURS):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
"""


def python(crcheck, code, *args):
    crcheck.program = [sys.executable, "-c", code]
    crcheck.env["DJANGO_SETTINGS_MODULE"] = "crcheck.settings"
    done = crcheck(*args)
    assert done.returncode == 0, done.stderr
    return done.stdout


def loaded_by(crcheck, *args):
    return set(json.loads(python(crcheck, MODULES_AFTER, *args).splitlines()[-1]))


def test_help_loads_no_app(crcheck):
    loaded = loaded_by(crcheck, "--help")
    assert not loaded & {"ethics", "criteria", "reports", "pydantic", *HEAVY}


def test_help_is_in_the_newsrooms_language(crcheck):
    crcheck.env["CRCHECK_LANGUAGE"] = "ko"
    assert "설정과 저장된 자료를 검사합니다." in crcheck("--help").stdout


def test_help_lists_every_command_of_ours():
    packages = ("crcheck", "ethics", "criteria", "reports")
    ours = [name for name, app in get_commands().items() if app.startswith(packages)]
    assert list(SUMMARIES) == sorted(ours)


def test_a_plain_command_loads_nothing_heavy(crcheck):
    loaded = loaded_by(crcheck, "adduser", "minji", "--role", "editor")
    assert "reports.audits.models" in loaded
    assert not loaded & HEAVY


def test_no_receiver_waits_for_a_module_that_a_command_may_never_load(crcheck):
    assert python(crcheck, RECEIVERS_ADDED_BY_THE_REST) == ""


def test_checks_cover_the_desk_before_the_urls_are_loaded(crcheck):
    spoil = """
import django
django.setup()
from django.core import checks
from crcheck.desk import ReadOnlyAdmin
ReadOnlyAdmin.list_per_page = "many"
print({message.id for message in checks.run_checks(tags=["admin"])})
"""
    assert "admin.E118" in python(crcheck, spoil)


def sqlite_schema(crcheck):
    with closing(sqlite3.connect(crcheck.data_dir / "crcheck.sqlite3")) as database:
        return set(database.execute("SELECT name, sql FROM sqlite_master"))


def test_first_setup_makes_the_tables_that_djangos_migrate_makes(crcheck):
    ours = sqlite_schema(crcheck)
    shutil.rmtree(crcheck.data_dir)
    assert crcheck("migrate", "--skip-checks").returncode == 0
    assert ours == sqlite_schema(crcheck)


POSTGRES_SCHEMA = """
SELECT concat_ws(' ', table_name, ordinal_position, column_name, data_type, is_nullable,
                 character_maximum_length, column_default)
FROM information_schema.columns WHERE table_schema = 'public'
UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
UNION SELECT concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid))
FROM pg_constraint WHERE connamespace = 'public'::regnamespace
"""


def test_first_setup_makes_the_same_tables_on_postgresql(crcheck, postgres_server):
    crcheck.env["DATABASE_URL"] = postgres_server.url
    schemas = []
    with psycopg.connect(postgres_server.url, autocommit=True) as database:
        for command in (["setup"], ["migrate", "--skip-checks"]):
            assert crcheck(*command).returncode == 0
            schemas.append(set(database.execute(POSTGRES_SCHEMA)))
            database.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    assert schemas[0] == schemas[1]
