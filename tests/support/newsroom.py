"""A newsroom to test in: the starter library, one user for each role, and a draft."""

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from rest_framework.test import APIClient

from crcheck.history.changes import System
from criteria.starter import load_starter as load_criteria
from ethics.starter import load_starter as load_ethics
from reports.articles.incoming import Incoming
from reports.audits.drafting.services import audit_now
from reports.review import workflow
from reports.review.roles import add_user, sync_roles
from tests.support import articles
from tests.support.replays import replayed

_starter_rows = {}


@pytest.fixture
@replayed
def starter(db):
    """The starter library. It is loaded for real once, and after that copied in."""
    with connection.cursor() as cursor:
        if _starter_rows:
            for insert, rows in _starter_rows.items():
                cursor.executemany(insert, rows)
            return
        load_ethics()
        load_criteria()
        for label in ("ethics", "criteria"):
            for model in apps.get_app_config(label).get_models():
                table = model._meta.db_table
                cursor.execute(f"SELECT * FROM {table}")
                values = ", ".join(["%s"] * len(cursor.description))
                _starter_rows[f"INSERT INTO {table} VALUES ({values})"] = cursor.fetchall()


def user_with(role, name=None):
    sync_roles()
    return User.objects.get(
        username=add_user(username=name or role, role=role, name=name or role).username
    )


@pytest.fixture
@replayed
def editor(db):
    return user_with("editor")


@pytest.fixture
@replayed
def contributor(db):
    return user_with("contributor")


@pytest.fixture
@replayed
def curator(db):
    return user_with("curator")


def api_as(user=None):
    client = APIClient()
    client.default_format = "json"
    if user:
        client.credentials(HTTP_AUTHORIZATION=f"Token {user.auth_token.key}")
    return client


def browser_as(user):
    client = Client()
    client.force_login(user)
    return client


def audit(fields, engine="rules"):
    return audit_now(incoming=Incoming.from_fields(fields), engine=engine, actor=System("test"))


def questions(report):
    return {finding.question for finding in report.content.findings}


def publish(report, editor):
    return workflow.approve(report, actor=editor, revision=report.newest.number)


@pytest.fixture
@replayed
def draft(starter):
    """A draft with several findings."""
    return audit(articles.SEVERAL)


@pytest.fixture
@replayed
def published(draft, editor):
    return publish(draft, editor)
