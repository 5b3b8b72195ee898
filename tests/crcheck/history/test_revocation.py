"""Which changes to an account end its logins and its API token."""

import io
from unittest.mock import patch

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client
from rest_framework.authtoken.models import Token

from tests.crcheck.history.test_accounts import PASSWORD, form_of
from tests.support.newsroom import browser_as, user_with

NEW = "다른-가상-암호-5521"


@pytest.fixture
def root(db):
    return browser_as(user_with("admin"))


@pytest.fixture
def key(editor):
    editor.set_password(PASSWORD)
    User.objects.filter(pk=editor.pk).update(password=editor.password)
    return editor.auth_token.key


def works(key):
    headers = {"Authorization": f"Token {key}"}
    return Client().get("/api/v1/changes/", headers=headers).status_code == 200


def is_logged_in(browser):
    return browser.get("/admin/").status_code == 200


def save(root, user, **changed):
    assert root.post(*form_of(root, user, **changed)).status_code == 302


@pytest.mark.parametrize("by_earlier_release", [False, True])
def test_reactivating_revives_no_session_or_token(root, editor, key, by_earlier_release):
    browser = browser_as(editor)
    if by_earlier_release:
        User.objects.filter(pk=editor.pk).update(is_active=False)
    else:
        save(root, editor, is_active=False)
    save(root, editor, is_active=True)
    assert (works(key), is_logged_in(browser)) == (False, False)
    assert is_logged_in(root)
    assert Client().login(username=editor.username, password=PASSWORD)


def test_a_token_can_be_issued_while_reactivating(root, editor, key):
    save(root, editor, is_active=False)
    save(root, editor, is_active=True, token="issue")
    assert works(Token.objects.get(user=editor).key)


def test_a_reset_ends_the_token_and_the_sessions(root, editor, key):
    browser = browser_as(editor)
    root.post(f"/admin/auth/user/{editor.pk}/password/", {"password1": NEW, "password2": NEW})
    assert (works(key), is_logged_in(browser)) == (False, False)


def test_changing_ones_password_ends_the_token_and_says_so(editor, key):
    here, elsewhere = browser_as(editor), browser_as(editor)
    form = {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}
    refused = here.post("/admin/password_change/", form | {"old_password": "틀린 암호"})
    assert works(key)
    assert "API token" not in refused.text
    done = here.post("/admin/password_change/", form, follow=True)
    assert (works(key), is_logged_in(here), is_logged_in(elsewhere)) == (False, True, False)
    assert "Your API token no longer works" in done.text


def test_one_command_ends_the_token_and_another_makes_a_new_one(editor, key):
    out = io.StringIO()
    with patch("getpass.getpass", return_value=NEW):
        call_command("changepassword", editor.username, stdout=out)
    assert not works(key)
    call_command("drf_create_token", "--reset", editor.username, stdout=out)
    new = Token.objects.get(user=editor).key
    assert new in out.getvalue()
    assert works(new)


def test_other_edits_and_a_stronger_hash_end_nothing(root, editor, key, settings):
    browser = browser_as(editor)
    save(root, editor, name="김가상", roles=["editor", "curator"])
    assert is_logged_in(browser)
    stronger = "django.contrib.auth.hashers.ScryptPasswordHasher"
    settings.PASSWORD_HASHERS = [stronger, *settings.PASSWORD_HASHERS]
    assert Client().login(username=editor.username, password=PASSWORD)
    assert User.objects.get(pk=editor.pk).password.startswith("scrypt")
    assert works(key)
