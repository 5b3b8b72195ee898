import pytest
import yaml

import ethics.starter
from crcheck.errors import BadInput
from crcheck.history.seeding import seeding
from criteria.advice import FIELDS
from criteria.library import load_library
from criteria.models import Category, Criterion, ProvisionLink, Question, RedFlag
from criteria.starter import load_starter
from ethics.models import Provision
from tests.support.library import a_change, edit, make_library


def a_question(key, **more):
    return {
        "id": key,
        "label": "이름",
        "text": "그러한가?",
        "exclusions": "없음",
        "weight": 0.5,
        "needs": "text",
        "reads": "body",
        **more,
    }


@pytest.fixture
def lib(db):
    return make_library()


@pytest.fixture
def criterion():
    texts = ["name", "name_en", "definition", "why_it_matters", "advice", "classroom_question"]
    return {
        "id": "8-1-1",
        **dict.fromkeys(texts, "처음"),
        "severity": "major",
        "provisions": [{"id": "sample_1_1", "genre": "news"}],
        "questions": [a_question("8-1-1-a", provisions=[{"id": "sample_1_2"}])],
    }


@pytest.fixture
def flag():
    matching = {"phrases": ["충격", "경악"], "exceptions": ["충격 흡수"]}
    return {"id": "bait", "question": "8-1-1-a", "name": "미끼", **matching}


@pytest.fixture
def load(lib, tmp_path, criterion, flag):
    def load():
        asked = flag["question"] in [question["id"] for question in criterion["questions"]]
        (tmp_path / "flags").mkdir(exist_ok=True)
        subject = {"red_flags": [flag] if asked else []}
        (tmp_path / "flags" / "bait.yaml").write_text(yaml.safe_dump(subject))
        category = {"id": "8-1", "name": "분류", "criteria": [criterion]}
        (tmp_path / "8-1.yaml").write_text(yaml.safe_dump(category))
        load_starter(tmp_path)

    return load


def test_advice_is_loaded_for_questions_that_exist_and_keeps_staffs_edits(load, tmp_path):
    def ship(text):
        entries = [{"id": key, **dict.fromkeys(FIELDS, text)} for key in ("8-1-1-a", "8-1-1-z")]
        (tmp_path / "advice").mkdir(exist_ok=True)
        (tmp_path / "advice" / "8-1.yaml").write_text(yaml.safe_dump({"questions": entries}))
        load()

    load()
    ship("처음")
    edit(Question.objects.get(key="8-1-1-a"), remedy="우리 제안")
    ship("둘째")
    questions = load_library().questions
    assert questions["8-1-1-a"].advice == dict.fromkeys(FIELDS, "둘째") | {"remedy": "우리 제안"}
    assert "8-1-1-z" not in questions


def history_rows():
    return sum(m.history.count() for m in (Category, Criterion, Question, RedFlag, ProvisionLink))


def test_the_shipped_checklist_loads_once_and_every_question_can_cite(db):
    ethics.starter.load_starter()
    load_starter()
    rows = history_rows()
    load_starter()
    assert history_rows() == rows
    questions = load_library().questions
    assert {"1-1-1-a", "1-7-3-a"} <= questions.keys()
    assert all(question.links for question in questions.values())


def test_a_file_becomes_questions_flags_and_links(load):
    load()
    library = load_library()
    links = library.questions["8-1-1-a"].links
    assert [(link.provision.id, link.specific, link.genre) for link in links] == [
        ("sample_1_2", True, None),
        ("sample_1_1", False, "news"),
    ]
    flag = library.flags[0]
    assert (flag.question, flag.pattern, flag.exceptions) == (
        "8-1-1-a",
        "충격\n경악",
        ("충격 흡수",),
    )


def test_a_newer_starter_adds_and_updates_but_keeps_staffs_edits(load, criterion):
    load()
    edit(Question.objects.get(key="8-1-1-a"), text="고친 문항인가?")
    criterion["definition"] = "새 정의"
    criterion["questions"][0]["text"] = "새 문항인가?"
    criterion["questions"].append(a_question("8-1-1-b"))
    load()
    questions = load_library().questions
    assert questions["8-1-1-a"].text == "고친 문항인가?"
    assert questions["8-1-1-b"].criterion.definition == "새 정의"


@pytest.mark.parametrize("model", [Criterion, Question, RedFlag, ProvisionLink])
def test_what_staff_deleted_stays_deleted(load, model):
    load()
    with a_change():
        model.objects.latest("pk").delete()
    rows = history_rows()
    load()
    assert history_rows() == rows


def test_a_link_to_a_provision_that_staff_deleted_is_skipped(load, lib):
    with a_change():
        lib.second.delete()
    load()
    assert not Question.objects.get(key="8-1-1-a").links.exists()


def test_what_a_newer_starter_drops_is_withdrawn_unless_staff_touched_it(load, criterion, lib):
    load()
    kept = ProvisionLink.objects.get(question__key="8-1-1-a")
    edit(kept, rank=5)
    criterion.update(questions=[], provisions=[])
    load()
    assert not Question.objects.get(key="8-1-1-a").active
    assert set(ProvisionLink.objects.all()) == {kept, lib.link}
    assert list(RedFlag.objects.all()) == [lib.flag]


def test_flags_are_not_hung_on_staffs_own_question_of_the_same_id(load, lib):
    with a_change():
        own = lib.criterion.questions.create(key="8-1-1-a", label="딴 문항", text="다른가?")
    load()
    assert not own.red_flags.exists()


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ({"provisions": [{"id": "missing_1"}]}, "missing_1"),
        ({"severity": "awful"}, "8-1-1.*awful"),
        ({"advise": "오타"}, "(?s)8-1.yaml.*advise"),
        ({"questions": [a_question("8-1-1-a")] * 2}, "twice: 8-1-1-a"),
    ],
)
def test_a_broken_file_is_refused_by_name_with_nothing_changed(load, criterion, mistake, named):
    rows = history_rows()
    criterion.update(mistake)
    with pytest.raises(BadInput, match=named):
        load()
    assert history_rows() == rows


def test_an_edit_to_one_field_leaves_the_others_to_the_starter(load, criterion):
    load()
    edit(Criterion.objects.get(key="8-1-1"), advice="우리 조언")
    for version in ("둘째", "셋째"):
        criterion.update(advice=version, definition=version)
        load()
    stored = Criterion.objects.get(key="8-1-1")
    assert (stored.advice, stored.definition) == ("우리 조언", "셋째")


def test_putting_the_starters_value_back_hands_the_field_back(load, criterion):
    load()
    for advice in ("우리 조언", "처음"):
        edit(Criterion.objects.get(key="8-1-1"), advice=advice)
    criterion["advice"] = "새 조언"
    load()
    assert Criterion.objects.get(key="8-1-1").advice == "새 조언"


def test_a_newer_starter_never_makes_a_curators_pattern_decisive(load, flag):
    load()
    edit(RedFlag.objects.get(key="bait"), pattern="결국")
    flag.update(decisive=True, name="새 이름")
    load()
    flag = RedFlag.objects.get(key="bait")
    assert (flag.pattern, flag.decisive, flag.name) == ("결국", False, "새 이름")


def test_imported_wording_keeps_its_edition_and_the_starter_keeps_the_gist(lib):
    def ship(**values):
        with seeding() as seeder:
            identity = {"key": "sample_2"}
            return seeder.put(Provision, identity, code=lib.code, article="제2조", **values)

    edit(ship(edition=lib.edition, gist="옛 요지"), wording="가상의 원문")
    with a_change():
        newer = lib.code.editions.create(label="재판")
    stored = ship(edition=newer, gist="새 요지")
    assert (stored.gist, stored.wording, stored.edition) == ("새 요지", "가상의 원문", lib.edition)


def test_an_edited_flag_that_no_longer_validates_does_not_stop_the_load(load, flag):
    load()
    edit(RedFlag.objects.get(key="bait"), kind="check", pattern="a_check_since_removed")
    flag["name"] = "새 이름"
    load()
    assert RedFlag.objects.get(key="bait").name == "미끼"


def test_a_flag_has_exactly_one_pattern(load, flag):
    flag["regex"] = "가+"
    with pytest.raises(BadInput, match="exactly one"):
        load()
