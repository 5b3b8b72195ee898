import pytest
from django.contrib.auth.models import Group, User
from django.test import Client
from rest_framework.authtoken.models import Token

from crcheck.history.log.display import Line
from crcheck.history.log.sources import reference
from crcheck.history.models import ChangeEntry
from tests.support.newsroom import api_as, browser_as, user_with

PASSWORD = "긴-가상-암호-8107"


@pytest.fixture
def root(db):
    return user_with("admin")


def entries(row):
    return ChangeEntry.objects.filter(object=reference(row)).order_by("pk")


def told(entry):
    return {change.name: (change.old, change.new) for change in Line(entry).changes}


def form_of(browser, user, **changed):
    url = f"/admin/auth/user/{user.pk}/change/"
    initial = browser.get(url).context["adminform"].form.initial
    kept = ("username", "name", "email", "roles", "is_active", "loaded_version")
    return url, {name: initial[name] for name in kept} | {"change_reason": "인사 이동"} | changed


def test_each_save_of_an_account_is_one_entry_without_secrets(root):
    browser = browser_as(root)
    fields = {"username": "ga", "name": "김가상", "roles": ["contributor"]}
    browser.post("/admin/auth/user/add/", fields | {"password1": PASSWORD, "password2": PASSWORD})
    user = User.objects.get(username="ga", first_name="김가상", is_staff=True)

    url, form = form_of(browser, user, roles=["editor", "curator"], token="issue")
    assert browser.post(url, form | {"change_reason": ""}).status_code == 200
    saved = browser.post(url, form, follow=True)
    key = Token.objects.get(user=user).key
    assert key in saved.text
    stale = browser.post(url, form | {"roles": ["admin"]})
    assert stale.context["adminform"].form.has_error("__all__", "stale")

    own = Client()
    assert own.login(username="ga", password=PASSWORD)
    new = {"new_password1": PASSWORD * 2, "new_password2": PASSWORD * 2}
    own.post("/admin/password_change/", {"old_password": PASSWORD, **new})
    reset = {"password1": PASSWORD, "password2": PASSWORD}
    browser.post(f"/admin/auth/user/{user.pk}/password/", reset)
    browser.post(*form_of(browser, user, token="issue"))
    browser.post(*form_of(browser, user, token="revoke"))

    added, promoted, *passwords, _issued, revoked = entries(user)
    assert (added.action, added.title, told(added)["roles"]) == (
        "add",
        "김가상",
        ("", "Contributor"),
    )
    assert (promoted.user, promoted.reason) == (root, "인사 이동")
    assert told(promoted) == {
        "roles": ("Contributor", "Curator · Editor"),
        "token": ("", "Newly set"),
    }
    assert [(e.user, list(told(e))) for e in passwords] == [
        (user, ["password", "token"]),
        (root, ["password"]),
    ]
    assert told(revoked).keys() == {"token"}
    everything = str(list(ChangeEntry.objects.values()))
    assert not any(secret in everything for secret in (key, PASSWORD, user.password))


def test_changes_made_outside_the_desk_are_logged_too(editor):
    before = entries(editor).count()
    curators = Group.objects.get(name="curator")
    curators.user_set.add(editor)
    curators.user_set.clear()
    curators.permissions.remove(*curators.permissions.filter(codename="delete_criterion"))
    joined, left = entries(editor)[before:]
    assert told(joined)["roles"] == told(left)["roles"][::-1] == ("Editor", "Curator · Editor")
    assert (joined.user, joined.actor_name) == (None, "command line")
    old, new = told(entries(curators).last())["permissions"]
    assert len(set(old.split(" · ")) - set(new.split(" · "))) == 1
    assert "_" not in old


def test_accounts_are_for_administrators_who_cannot_lock_themselves_out(root, editor):
    assert browser_as(editor).get("/admin/auth/user/").status_code == 403
    assert not api_as(editor).get("/api/v1/changes/", {"object": reference(root)}).json()["results"]
    browser = browser_as(root)
    for change in ({"roles": ["editor"]}, {"is_active": False}):
        assert browser.post(*form_of(browser, root, **change)).status_code == 200
    assert User.objects.filter(pk=root.pk, is_superuser=True, is_active=True).exists()
    assert "Editor" in browser.get("/admin/auth/user/").text
    assert "Curator" in browser.get("/admin/auth/group/").text
    assert browser.get("/admin/authtoken/tokenproxy/").status_code == 404


def test_the_password_page_asks_for_a_password_and_nothing_else(editor):
    root = browser_as(User.objects.create_superuser("chief"))
    address = f"/admin/auth/user/{editor.pk}/password/"
    page = root.get(address)
    assert list(page.context["form"].fields) == ["password1", "password2"]
    assert "LDAP" not in page.text
    assert "password-based" not in page.text.lower()
    refused = root.post(address, {"usable_password": "false", "unset-password": "1"})
    assert refused.context["form"].errors.keys() == {"password1", "password2"}
