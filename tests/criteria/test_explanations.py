"""A text that audits would drop is refused wherever it can be saved, and found where it is."""

import json

import pytest
from django.urls import reverse

from crcheck.errors import BadInput
from crcheck.history.changes import STARTER, System, change
from criteria.exchange.exporting import as_text, export_checklist
from criteria.exchange.importing import import_checklist
from criteria.exchange.rows import read_checklist
from criteria.explanations import validate_advice
from criteria.models import Criterion, Question, RedFlag
from reports.operations.doctor.library import dropped_texts
from tests.support.library import a_change, admin_url, edit, make_library, submit

NAMING = "가상 준칙 제1조에 어긋납니다."


@pytest.fixture
def lib(db):
    return make_library()


@pytest.fixture
def slur(lib):
    """A question under which reports repeat nothing."""
    with a_change():
        criterion = Criterion.objects.create(key="1-7-4", category=lib.category, name="선정")
        return Question.objects.create(key="1-7-4-d", criterion=criterion, label="욕설", text="?")


def try_flag(client, **typed):
    flag = {"kind": "phrase", "pattern": "소문", "scope": "all", "trial_body": "소문이 돈다."}
    return client.post(reverse("admin:criteria_redflag_try"), flag | typed).text


@pytest.mark.parametrize(
    ("explanation", "reason"),
    [
        (NAMING, "“가상 준칙” reads as the name or number"),
        ("제3조를 어겼습니다.", "“제3조” reads as"),
        ("공직선거법에 어긋납니다.", "“공직선거법” reads as"),
        ("‘{match}’ 표현은 형법상 명예훼손입니다.", "“형법” reads as the name of a law"),
        ("sample_1_1에 어긋납니다.", "“sample_1_1” reads as"),
        ("‘지어낸 말’을 썼습니다.", "may quote only the article"),
        ("《지어낸 책》과 다릅니다.", "is in quotation marks"),
        ("{match}”라고 썼습니다.", "has no partner"),
    ],
)
def test_saving_and_trying_refuse_it_with_the_reason(admin_client, lib, explanation, reason):
    page = submit(admin_client, admin_url(lib.flag, "change"), {"explanation": explanation})
    assert reason in page.context["adminform"].form.errors["explanation"][0]
    assert RedFlag.objects.get().explanation == ""
    tried = try_flag(admin_client, explanation=explanation)
    assert reason in tried
    assert "<mark>" not in tried


@pytest.mark.django_db
def test_a_statute_is_told_from_an_everyday_word():
    for name in ("민법", "헌법", "방송법", "신문법", "자살예방법", "피해구제에 관한 법률"):
        with pytest.raises(BadInput, match="name of a law"):
            validate_advice(f"{name}에 어긋납니다.")
    validate_advice("불법과 조사방법, 문법, 대처법을 헌법재판소와 대법원, 법률가에게 묻습니다.")


def test_an_import_refuses_it_whole(lib):
    flag = {"id": "new", "name": "신호", "kind": "phrase", "pattern": "소문", "explanation": NAMING}
    question = {"q_id": "9-1-1-a", "question": lib.question.text, "flags": [flag]}
    criterion = {"id": "9-1-1", "name": lib.criterion.name, "diagnostic_questions": [question]}
    checklist = {"categories": [{"id": "9-1", "name": "가상 분류", "subcategories": [criterion]}]}
    file = read_checklist(json.dumps(checklist).encode(), name="list.json")
    with pytest.raises(BadInput, match=r"line 1: new: .*reads as the name or number"):
        import_checklist(file=file, actor=System("test"), reason="시험")
    assert RedFlag.objects.count() == 1


def test_a_check_takes_no_explanation(admin_client, lib):
    check = {"kind": "check", "check": "bait_headline", "params-bait_headline-bait": "헉"}
    assert "writes its own" in try_flag(admin_client, explanation="낚시입니다.", **check)


def test_harmful_words_are_for_the_editors_hint_alone(admin_client, slur):
    quoting = {"question": slur.pk, "explanation": "‘{match}’라고 썼습니다."}
    assert "Only editors see this sentence" in try_flag(admin_client, **quoting)
    assert "without {match}" in try_flag(admin_client, decisive="on", **quoting)
    assert "without {match}" in try_flag(admin_client, question=slur.pk, explanation="{match}!")


def test_a_trial_tells_when_the_words_found_spoil_the_explanation(admin_client, lib):
    typed = {"explanation": "{match}라고만 밝혔습니다.", "question": lib.question.pk}
    assert "would go without" not in try_flag(admin_client, **typed)
    typed |= {"pattern": "제3조", "trial_body": "제3조 때문이라고 했다."}
    assert "would go without" in try_flag(admin_client, **typed)


def test_a_questions_texts_are_held_to_the_same(admin_client, lib):
    page = submit(
        admin_client, admin_url(lib.question, "change"), {"remedy": f"고칩니다.\n{NAMING}"}
    )
    assert "reads as" in page.context["adminform"].form.errors["remedy"][0]


def test_a_stored_one_is_named_and_blocks_nothing_else(admin_client, lib):
    edit(lib.flag, explanation=NAMING)
    [found] = dropped_texts()
    assert (found.subject, found.path) == ("redflag rumour", admin_url(lib.flag, "change"))
    assert found.message in admin_client.get(found.path).context["gaps"]
    page = submit(admin_client, admin_url(lib.question, "change"), {"label": "고친 이름"})
    assert page.status_code == 302
    with change(actor=STARTER, reason="시험"):
        lib.flag.full_clean()


def test_audits_can_use_every_shipped_text(starter):
    assert list(dropped_texts()) == []


def test_the_explanation_that_an_earlier_release_shipped_still_imports(starter):
    shipped = RedFlag.objects.get(key="woman-driver").explanation
    earlier = "‘{match}’는 운전이 서툰 것을 여성의 특성으로 돌려 낮잡는 말입니다."
    text = as_text(export_checklist()).replace(shipped, earlier)
    assert earlier in text
    file = read_checklist(text.encode(), name="list.json")
    import_checklist(file=file, actor=System("test"), reason="시험", overwrite=True)
    assert RedFlag.objects.get(key="woman-driver").explanation == shipped
