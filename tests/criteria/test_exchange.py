import codecs
import io
import json
import unicodedata

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import transaction
from django.urls import reverse

from crcheck.errors import BadInput
from crcheck.history.changes import System
from criteria.exchange.exporting import as_text, export_checklist
from criteria.exchange.importing import import_checklist
from criteria.exchange.rows import read_checklist
from criteria.library import library_stamp, load_library
from criteria.models import Category, Criterion, ProvisionLink, Question, RedFlag
from ethics.models import Provision
from tests.support.library import a_change, edit, make_library, staff_with
from tests.support.newsroom import browser_as


@pytest.fixture
def lib(db):
    return make_library()


def a_criterion(key="9-1-1", name="가상 기준", **more):
    question = {"q_id": f"{key}-1", "question": f"{name}에 해당하는가?", "weight": 0.5}
    return {
        "id": key,
        "name": name,
        "diagnostic_questions": [question],
        "red_flags": ["카더라", "뜬소문"],
        "ethics_code_refs": ["sample_1_2"],
        **more,
    }


def a_file(*criteria):
    category = {"id": "9-1", "name": "가상 분류", "subcategories": criteria or [a_criterion()]}
    return as_text({"version": "2.0", "categories": [category]})


def load(content, **options):
    data = content.encode() if isinstance(content, str) else content
    file = read_checklist(data, name="기준.json")
    return import_checklist(file=file, actor=System("test"), reason="시험", **options)


def ids(outcome, status):
    return [result.id for result in outcome.having(status)]


def test_questions_and_flags_arrive_switched_off_and_links_go_last(lib):
    outcome = load(a_file())
    flag = RedFlag.objects.get(key="9-1-1-phrases")
    assert (flag.pattern, flag.question.key) == ("카더라\n뜬소문", "9-1-1-1")
    assert flag.unreviewed
    assert flag.question.unreviewed
    library = load_library()
    assert (list(library.questions), len(library.flags)) == (["9-1-1-a"], 1)
    links = library.questions["9-1-1-a"].links
    assert [link.provision.id for link in links] == ["sample_1_1", "sample_1_2"]
    assert "9-1-1 (0.5)" in outcome.warnings[0]


def test_importing_again_changes_nothing_and_keeps_a_curators_work(lib):
    load(a_file())
    edit(Question.objects.get(key="9-1-1-1"), active=True, label="새 이름")
    before = library_stamp()
    assert not ids(load(a_file()), "conflict")
    edit(Question.objects.get(key="9-1-1-1"), weight=0.1)
    assert library_stamp() != before
    before = library_stamp()
    assert ids(load(a_file()), "conflict") == ["question:9-1-1-1"]
    assert library_stamp() == before


def test_different_wording_is_overwritten_only_when_confirmed(lib):
    file = a_file(a_criterion(definition="다른 정의"))
    assert ids(load(file), "conflict") == ["criterion:9-1-1"]
    assert Criterion.objects.get().definition == lib.criterion.definition
    load(file, overwrite=["criterion:9-1-1"])
    assert Criterion.objects.get().definition == "다른 정의"


def test_nothing_is_hung_on_a_criterion_of_another_name_until_that_is_confirmed(lib):
    file, before = a_file(a_criterion(name="딴 잘못")), library_stamp()
    assert len(ids(load(file), "held")) == 3
    assert library_stamp() == before
    assert len(ids(load(file, overwrite=True), "new")) == 3


@pytest.mark.parametrize("overwrite", [False, True])
def test_swapped_criteria_keep_their_questions_under_the_right_fault(lib, overwrite):
    with a_change():
        bait = Criterion.objects.create(key="9-1-2", category=lib.category, name="낚시 제목")
    file = a_file(
        a_criterion("9-1-1", "표제 문제"), a_criterion("9-1-2", "가상 기준", ethics_code_refs=[])
    )
    load(file, overwrite=overwrite)
    assert [question.key for question in bait.questions.all()] == ["9-1-1-1"]
    assert [question.key for question in lib.criterion.questions.all()] == ["9-1-1-a", "9-1-2-1"]
    assert (bait.links.count(), lib.criterion.links.count()) == (1, 1)
    names = [criterion.name for criterion in Criterion.objects.all()]
    assert names == ["가상 기준", "표제 문제" if overwrite else "낚시 제목"]

    edit(lib.criterion, name="고친 이름")
    assert ids(load(file), "new") == ids(load(file), "held") == []


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode("cp949"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("가상 ", "가상\N{NO-BREAK SPACE}").encode(),
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: json.dumps(json.loads(unicodedata.normalize("NFD", text))).encode(),
    ],
)
def test_every_encoding_imports_the_same(lib, encode):
    load(a_file())
    counts = load(encode(a_file())).counts
    assert counts["unchanged"] == sum(counts.values()) == 5


@pytest.mark.parametrize(
    ("mistake", "at", "named"),
    [
        ({"ethics_code_refs": ["sample_1_1", "gone_3"]}, "gone_3", "gone_3"),
        (
            {"diagnostic_questions": [{"q_id": "x", "question": "?", "weight": "많이"}]},
            "많이",
            "weight",
        ),
        ({"definition": ["목록"]}, '"definition"', "definition"),
    ],
)
def test_a_mistake_is_refused_by_name_and_line(lib, mistake, at, named):
    file = a_file(a_criterion(), a_criterion("9-1-2", **mistake))
    line = file[: file.index(at)].count("\n") + 1
    with pytest.raises(BadInput, match=f"기준.json, line {line}: .*{named}"):
        load(file)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (a_file(a_criterion(), a_criterion("9-1-2", severity="awful")), "line .*9-1-2.*awful"),
        (a_file(a_criterion(), a_criterion()), "9-1-1 appears twice"),
        (a_file(a_criterion(name="가\x00")), "NUL"),
        (a_file()[:-20], "Malformed JSON at line"),
        ('{"categories": [{"id": "9-1"}]}', "“name” is missing"),
        ('{"codes": {}}', "no “categories”"),
        (b"\x00\x01PK", "binary"),
    ],
)
def test_a_broken_file_changes_nothing(lib, file, cause):
    before = library_stamp()
    with pytest.raises(BadInput, match=cause):
        load(file)
    assert library_stamp() == before


def snapshot():
    """Every stored value, read without the exporter."""

    def values(row):
        fields = [field for field in row._meta.fields if not field.primary_key]
        return str([getattr(value := getattr(row, f.name), "key", value) for f in fields])

    models = (Category, Criterion, Question, RedFlag, ProvisionLink)
    return sorted(values(row) for model in models for row in model.objects.all())


@pytest.mark.parametrize("target", ["empty", "untouched starter"])
def test_an_export_loses_nothing(starter, target):
    with transaction.atomic():
        question = Question.objects.get(key="1-1-1-a")
        edit(question, text="고친 문항인가?", exclusions="", active=False, weight=0.9)
        edit(question.criterion, name="고친 이름", severity="minor")
        edit(question.links.first(), rank=7, genre="opinion")
        edit(question.red_flags.filter(kind="phrase").first(), pattern="새 표현", decisive=True)
        with a_change():
            own = question.criterion.questions.create(
                key="1-1-1-zz", label="새 문항", text="새로운가?", active=False, unreviewed=True
            )
            own.links.create(provision=Provision.objects.first(), rank=3)
            own.red_flags.create(
                key="own", name="정규식", kind="regex", pattern=r" \d+배", exceptions="가\n나"
            )
        expected, exported = snapshot(), as_text(export_checklist())
        transaction.set_rollback(True)
    if target == "empty":
        with a_change():
            Criterion.objects.all().delete()
            Category.objects.all().delete()
    assert not ids(load(exported), "conflict")
    assert snapshot() == expected


def test_staffs_own_question_never_silently_replaces_the_starters_of_the_same_id(starter):
    exported = export_checklist()
    question = exported["categories"][0]["subcategories"][0]["diagnostic_questions"][0]
    question.update(question="딴 문항인가?", edited=["key", "text"])
    assert ids(load(as_text(exported)), "conflict") == [f"question:{question['q_id']}"]


def test_the_legacy_checklist_imports_after_its_ethics_file(starter, shared_data):
    def run(*args):
        output = io.StringIO()
        call_command(*args, stdout=output, stderr=io.StringIO())
        return output.getvalue()

    legacy, in_use = shared_data / "legacy", set(load_library().questions)
    run("ethics", "import", str(legacy / "ethics_library.json"))
    run("criteria", "import", str(legacy / "criteria_checklist.json"))
    assert set(load_library().questions) == in_use
    assert Question.objects.filter(unreviewed=True).count() == 119
    assert Question.objects.get(key="1-7-2-6").criterion.name == "낚시성 제목"
    before = library_stamp()
    run("criteria", "import", str(legacy / "criteria_checklist.json"))
    assert library_stamp() == before


@pytest.mark.parametrize(("red_flags", "linked"), [(["뜬소문"], "6"), ([], "3")])
def test_a_link_goes_to_the_provision_that_the_files_layout_means(lib, red_flags, linked):
    code = Provision.objects.first().code
    with a_change():
        for key in ("kja_ethics_3", "kja_ethics_6"):
            Provision.objects.create(key=key, code=code, article="제1조", gist="가상 요지")
    outcome = load(a_file(a_criterion(red_flags=red_flags, ethics_code_refs=["kja_ethics_3"])))
    link = ProvisionLink.objects.get(provision__key__startswith="kja_ethics")
    assert link.provision.key == f"kja_ethics_{linked}"
    assert any("kja_ethics_6" in warning for warning in outcome.warnings) == bool(red_flags)


def test_the_command_previews_and_says_how_to_confirm(lib, tmp_path, capsys):
    path, before = tmp_path / "기준.json", library_stamp()
    path.write_text(a_file(a_criterion(definition="다른 정의")), encoding="utf-8")
    call_command("criteria", "import", str(path), "--dry-run", "--json")
    assert json.loads(capsys.readouterr().out)["counts"]["new"] == 3
    assert library_stamp() == before
    call_command("criteria", "import", str(path))
    out, err = capsys.readouterr()
    assert "첫째 줄 둘째 줄 → 다른 정의" in out
    assert "--overwrite" in err
    with pytest.raises(CommandError, match=r"absent\.json"):
        call_command("criteria", "import", str(tmp_path / "absent.json"))


class TestAdmin:
    url = "/admin/criteria/criterion/import/"

    def preview(self, client):
        file = a_file(a_criterion(definition="다른 정의"))
        return client.post(self.url, {"file": SimpleUploadedFile("기준.json", file.encode())})

    def test_a_preview_saves_nothing_and_confirming_saves_what_was_ticked(self, lib, curator):
        client, before = browser_as(curator), library_stamp()
        preview = self.preview(client)
        assert "<ins>다른" in preview.text
        assert library_stamp() == before
        client.post(self.url, {**preview.context["form"].initial, "overwrite": "criterion:9-1-1"})
        record = lib.criterion.history.latest()
        assert (record.definition, record.history_user) == ("다른 정의", curator)
        exported = client.get(reverse("admin:criteria_criterion_export")).json()
        assert exported["categories"][0]["subcategories"][0]["definition"] == "다른 정의"

    def test_a_preview_that_went_stale_is_shown_again_instead_of_saved(self, lib, admin_client):
        form = self.preview(admin_client).context["form"]
        edit(lib.criterion, definition="그새 고친 정의")
        again = admin_client.post(self.url, {**form.initial, "overwrite": "criterion:9-1-1"})
        assert "<del>그새" in again.text
        assert Criterion.objects.get().definition == "그새 고친 정의"

    def test_changing_criteria_alone_does_not_allow_an_import(self, lib, client):
        client.force_login(staff_with("add_criterion", "change_criterion"))
        assert self.preview(client).status_code == 403
