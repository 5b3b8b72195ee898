"""All of the texts here are fictional."""

import pytest

from crcheck.errors import BadInput
from crcheck.korean.article import parse_article
from criteria import matching
from criteria.screening import screen, validate_flag
from criteria.specs import FlagSpec
from tests.support.flags import run_flags, starter_flags

TITLE = "특혜 논란"
BODY = "특혜 시비가 일었다. 시장은 “특혜는 없다”고 말했다.\n(사진=특혜 현장)"


def flag(kind="phrase", pattern="특혜", **fields):
    return FlagSpec(id=kind, question="9-9-9-a", name="시험", kind=kind, pattern=pattern, **fields)


def hit_of(spec, title=TITLE, body=BODY):
    return run_flags(title, body, [spec])[1].get(spec.id)


@pytest.mark.parametrize("kind", ["phrase", "regex"])
@pytest.mark.parametrize(
    ("scope", "places"),
    [
        ("all", [("title", 0), ("body", 0), ("body", 17)]),
        ("title", [("title", 0)]),
        ("body", [("body", 0), ("body", 17)]),
        ("unquoted", [("title", 0), ("body", 0)]),
    ],
)
def test_a_flag_looks_only_in_its_scope_and_never_at_furniture(kind, scope, places):
    spans = hit_of(flag(kind, scope=scope)).spans
    assert [(s.field, s.start, s.end) for s in spans] == [(f, at, at + 2) for f, at in places]


def test_an_exception_cancels_only_its_own_sentence():
    hit = hit_of(flag(scope="body", exceptions=("시비",)))
    assert [span.start for span in hit.spans] == [17]


def test_scopes_and_exceptions_hold_for_checks_too():
    body = "시장은 곧 물러날 것으로 알려졌다."
    assert hit_of(flag("check", "unsourced_hearsay"), body=body)
    assert not hit_of(flag("check", "unsourced_hearsay", scope="title"), body=body)
    assert not hit_of(flag("check", "unsourced_hearsay", exceptions=("시장",)), body=body)


def test_a_decisive_flag_gives_whole_sentences():
    [span] = hit_of(flag(pattern="시비", decisive=True)).spans
    assert BODY[span.start : span.end] == "특혜 시비가 일었다."


def test_the_particle_after_the_matched_words_is_mended():
    hit = hit_of(flag(pattern="논란", explanation="‘{match}’라는 말을 썼습니다."))
    assert hit.explanation == "‘논란’이라는 말을 썼습니다."


@pytest.mark.parametrize("broken", [flag("regex", "(가|가가)+$"), flag("check", "no_such_check")])
def test_a_slow_or_broken_flag_is_reported_and_the_others_still_run(broken, monkeypatch):
    monkeypatch.setattr(matching, "_REGEX_SECONDS", 0.05)
    screening = screen(parse_article(TITLE, "가" * 80 + "나"), [broken, flag()])
    assert screening.failed == (broken,)
    assert [hit.flag.id for hit in screening.hits] == ["phrase"]


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (flag(pattern=" \n"), "Enter phrases"),
        (flag("regex", "(특혜"), "not valid"),
        (flag("regex", "(특혜)?"), "matches empty text"),
        (flag("regex", "(가{1000}){1000}"), "repeats too many times"),
        (flag("check", "no_such_check"), "no check named no_such_check"),
        (flag("check", "quoted_share"), "max_share is missing"),
        (flag("check", "quoted_share", params={"max_share": 3}), "max_share can't be used"),
        (flag("check", "unsourced_hearsay", params={"x": 1}), "no parameter named x"),
    ],
)
def test_a_flag_that_cannot_run_is_refused_with_the_cause(spec, cause):
    with pytest.raises(BadInput, match=cause):
        validate_flag(spec)


@pytest.mark.parametrize(("title", "body"), [("", BODY), (TITLE, ""), ("?", "“”")])
def test_no_shipped_flag_fails_on_half_an_article(title, body):
    assert screen(parse_article(title, body), starter_flags("1-1-1", "1-7-3")).failed == ()
