"""Importing in the admin, and on the command line."""

import hashlib
import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from lxml import html

from ethics.models import Code, Provision
from tests.ethics.codes import HEAT, RAIN, STORM, TITLE, code_text, load, provision, versions
from tests.support.library import edit, make_library
from tests.support.newsroom import browser_as

pytestmark = pytest.mark.django_db
IMPORT = "/admin/ethics/code/import/"


@pytest.fixture
def desk(curator):
    return browser_as(curator)


@pytest.fixture
def compilation(web, settings):
    settings.CRCHECK_ETHICS_URL = web.serve("/codes.md", code_text())
    settings.CRCHECK_ETHICS_SHA256 = hashlib.sha256(code_text().encode()).hexdigest()
    return settings.CRCHECK_ETHICS_URL


def confirm(desk, preview, **ticked):
    return desk.post(f"{IMPORT}save/", preview.context["form"].initial | ticked, follow=True)


def ethics(*args):
    out, err = io.StringIO(), io.StringIO()
    call_command("ethics", *args, stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def test_a_curator_names_a_new_code_previews_it_and_saves_it(desk, curator):
    preview = desk.post(IMPORT, {"text": "제2조(태그) <b>글</b>은 글이다.", "new_name": TITLE})
    assert "&lt;b&gt;글" in preview.text
    assert versions() == [0, 0, 0]
    confirm(desk, preview, change_reason="새 준칙")
    record = provision("2").history.get()
    assert (record.history_user, record.history_change_reason) == (curator, "새 준칙")


def test_a_rule_that_loses_its_number_to_another_is_previewed_as_gone(desk):
    load(code_text())
    preview = desk.post(IMPORT, {"text": code_text(RAIN, HEAT)})
    [gone] = html.fromstring(preview.text).xpath("//*[@id='gone']//article")
    assert provision("1_2").label in gone.text_content()
    assert STORM[1] in gone.text_content()
    assert "Not confirmed" not in confirm(desk, preview, overwrite="on").text
    assert (provision("1_2").heading, provision("1_2").retired) == (HEAT[0], False)


def test_an_amendment_is_saved_once_ticked_and_links_to_the_reports(desk):
    load(code_text())
    upload = SimpleUploadedFile("개정.txt", code_text(STORM, RAIN, HEAT).encode("cp949"))
    preview = desk.post(IMPORT, {"file": upload})
    assert "left as they were: 2" in confirm(desk, preview).text
    assert provision("1_1").heading == RAIN[0]
    assert "/reports/?outdated=yes" in confirm(desk, preview, overwrite="on").text
    assert provision("1_1").heading == STORM[0]


def test_a_stale_preview_is_shown_anew(desk):
    load(code_text())
    preview = desk.post(IMPORT, {"text": code_text(STORM, RAIN, HEAT)})
    edit(provision("2"), gist="그사이 고침")
    again = confirm(desk, preview, overwrite="on")
    assert "changed after the preview" in again.text
    assert provision("1_1").heading == RAIN[0]
    confirm(desk, again, overwrite="on")
    assert provision("1_1").heading == STORM[0]


@pytest.mark.parametrize("spoilt", [{"change_reason": " "}, {"incoming": "x"}, {"state": ""}])
def test_an_incomplete_confirmation_saves_nothing(desk, spoilt):
    page = confirm(desk, desk.post(IMPORT, {"text": code_text()}), **spoilt)
    assert [message.level_tag for message in page.context["messages"]] == ["error"]
    assert versions() == [0, 0, 0]


def test_a_refusal_keeps_the_pasted_text(desk):
    page = desk.post(IMPORT, {"text": "번호가 없는 글이다."})
    assert "No numbered provision" in page.text
    assert "번호가 없는 글이다." in page.text


@pytest.mark.parametrize("path", ["import/", "import/save/", "import/fetch/"])
def test_a_contributor_may_not_import(contributor, compilation, web, path):
    assert browser_as(contributor).post(f"/admin/ethics/code/{path}").status_code == 403
    assert web.paths == []


def test_the_banner_offers_the_fetch_until_there_is_wording(desk, compilation, web):
    library = make_library()
    pages = ["/admin/", "/admin/ethics/code/", "/admin/ethics/provision/"]
    assert all(f"{IMPORT}fetch/" in desk.get(path).text for path in pages)
    assert web.paths == []
    edit(library.first, wording="조문이다.")
    assert not any("wording-banner" in desk.get(path).text for path in pages)
    edit(library.edition, unverified=True)
    assert "unknown origin" in desk.get("/admin/").text


def test_the_fetch_button_goes_through_the_preview(desk, compilation):
    preview = desk.post(f"{IMPORT}fetch/")
    assert not Code.objects.exists()
    confirm(desk, preview)
    edition = provision("2").edition
    assert (edition.source, edition.secondary) == (compilation, True)


def test_a_fetched_file_with_another_digest_is_refused(compilation, web):
    web.serve("/codes.md", code_text(RAIN))
    with pytest.raises(CommandError, match="CRCHECK_ETHICS_SHA256"):
        ethics("fetch")
    assert not Provision.objects.exists()


def test_the_button_and_the_command_export_the_same(desk, compilation):
    ethics("fetch")
    exported = json.loads(ethics("export")[0])
    assert desk.get("/admin/ethics/code/export/").json() == exported
    row = exported["codes"][provision("1").key]
    assert (row["source"], row["article"], row["clause"]) == (TITLE, "제1조", None)


def test_the_command_lists_conflicts_and_says_how_to_confirm_them(tmp_path):
    path = tmp_path / "code.txt"
    path.write_text(code_text(), encoding="utf-8")
    assert len(json.loads(ethics("import", path, "--dry-run", "--json")[0])["new"]) == 6
    assert not Provision.objects.exists()
    ethics("import", path)
    path.write_text(code_text().replace("범위로", "지도로"), encoding="utf-8")
    out, err = ethics("import", path)
    assert "[-범위로-]{+지도로+}" in out
    assert "--overwrite" in err
    ethics("import", path, "--overwrite")
    assert "지도로" in provision("1_2").wording


def test_the_command_names_a_missing_file(tmp_path):
    with pytest.raises(CommandError, match=r"absent\.txt"):
        ethics("import", tmp_path / "absent.txt")
