"""Editing the newsroom's name and logo."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from crcheck.backup.restoring import restore_backup
from crcheck.backup.writing import write_backup
from crcheck.history.models import ChangeEntry
from crcheck.history.restore import restore_version
from crcheck.newsroom import identity
from crcheck.newsroom.models import Logo, Newsroom
from tests.support.newsroom import browser_as, user_with
from tests.support.signing import NAME, picture, sign

LIST = "/admin/newsroom/newsroom/"


@pytest.fixture
def admin(db):
    return user_with("admin")


def save(user, logo=None, **fields):
    browser = browser_as(user)
    opened = browser.get(LIST, follow=True)
    version = opened.context["adminform"].form.initial.get("loaded_version", "")
    data = {"name": NAME, "change_reason": "창간", "loaded_version": version, **fields}
    if logo is not None:
        data["upload"] = SimpleUploadedFile("logo.png", logo)
    return browser.post(opened.request["PATH_INFO"], data, follow=True)


def errors(response):
    return response.context["adminform"].form.errors


def test_an_admin_names_the_newsroom_and_the_log_says_why(admin):
    assert "change_reason" in errors(save(admin, change_reason=" "))
    save(admin, picture(), name=" 시민의\r\n눈\u200b")
    save(admin, name="바른눈", change_reason="제호 변경")

    first, second = ChangeEntry.objects.filter(kind="newsroom.newsroom").order_by("pk")
    assert (first.user, first.reason, first.title) == (admin, "창간", NAME)
    assert (second.reason, second.fields) == ("제호 변경", [["name", NAME, "바른눈"]])
    browser = browser_as(admin)
    assert "제호 변경" in browser.get(f"{LIST}1/history/").text
    assert {browser.get(f"{LIST}{path}/").status_code for path in ("add", "1/delete")} == {403}


@pytest.mark.parametrize("role", ["contributor", "editor", "curator"])
def test_no_other_role_can(db, role):
    browser, data = browser_as(user_with(role)), {"name": "남의 이름", "change_reason": "사유"}
    assert browser.get(LIST).status_code == browser.post(f"{LIST}add/", data).status_code == 403
    sign()
    assert browser.post(f"{LIST}1/change/", data).status_code == 403


def test_a_name_that_would_break_a_feed_is_refused(admin):
    assert "can't be printed" in errors(save(admin, name="눈\uffff"))["name"][0]


def test_a_logo_is_kept_as_a_small_png_of_its_pixels_alone(admin):
    save(admin, picture(size=(3000, 1500), kind="JPEG", comment=b"private") + b"private")

    served = Client().get(identity.current().logo_path)
    logo = Image.open(BytesIO(served.content))
    assert (served["Content-Type"], logo.format, logo.size) == ("image/png", "PNG", (384, 192))
    assert b"private" not in served.content
    assert Client().get("/logo.png")["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "Save an SVG as PNG"),
        (lambda: picture()[:120], "isn't a whole"),
        (lambda: picture(kind="TIFF"), "isn't a whole"),
        (lambda: picture() + bytes(2**21), "at most 2 MB"),
        (lambda: picture(size=(4001, 1)), "at most 4000 pixels"),
        (lambda: picture((0, 0, 0, 0), mode="RGBA"), "transparent"),
    ],
)
def test_an_unusable_logo_is_refused_with_the_cause(admin, make, message):
    assert message in errors(save(admin, make()))["upload"][0]
    assert (Newsroom.objects.count(), Logo.objects.count()) == (0, 0)


def test_a_removed_logo_is_gone_until_its_version_is_restored(admin):
    save(admin, picture())
    path = identity.current().logo_path
    save(admin, remove_logo="on")
    assert Client().get(path).status_code == 404

    newest, first = Newsroom.history.all()
    restore_version(actor=admin, record=first, replacing=newest.history_id, reason="되돌림")
    assert Client().get(path).status_code == 200


@pytest.mark.django_db(transaction=True)
def test_a_backup_holds_the_name_and_the_logo(tmp_path):
    sign(logo=picture())
    before = identity.current()
    png = before.logo_png()
    write_backup(tmp_path / "newsroom.zip")
    sign("다른 이름", picture("blue"))

    restore_backup(tmp_path / "newsroom.zip")

    assert (identity.current(), identity.current().logo_png()) == (before, png)
