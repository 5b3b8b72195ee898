"""The cross-check and the write-up, which need no database."""

from datetime import timedelta
from fractions import Fraction

import pytest
from django.utils import timezone, translation

from reports.claims.content import Sentence
from reports.claims.planning.formats import Topic
from reports.claims.public.message import as_message
from reports.claims.transcript import transcript
from reports.claims.weighing.strength import Score, strength_of
from reports.claims.weighing.weigh import CAUSAL_VERDICTS, weigh
from reports.claims.writeup import write_up
from reports.publishing import building
from tests.support.claims import PASSING, content, pack, researched, searches


def weighed(voices=PASSING, **options):
    return weigh(content(voices, **options), "C1")


def written(content):
    [claim] = content.pack.claims
    return write_up(content, claim)


def previewed(voices=PASSING, **options):
    return building.preview(researched(voices, **options))[0]


def broken(voices=PASSING, **options):
    return [rule.code for rule in weighed(voices, **options).broken]


@pytest.mark.parametrize(
    ("agreeing", "dissenting", "outcome"),
    [
        (9, 1, "confirmed"),
        (26, 3, "likely"),  # 89.7% is not 90%
        (7, 3, "likely"),
        (16, 7, "insufficient"),  # nor is 69.6% 70%
        (5, 5, "insufficient"),
    ],
)
@pytest.mark.parametrize(
    ("ours", "theirs", "verdict"), [("+", "-", "confirmed"), ("-", "+", "false")]
)
def test_agreement_is_exact_in_both_directions(
    agreeing, dissenting, outcome, ours, theirs, verdict
):
    voices = f"A{ours} " * 3 + f"B{ours} " * (agreeing - 3) + f"B{theirs} " * dissenting
    weighing = weighed(voices)
    assert weighing.agreement == Fraction(agreeing, agreeing + dissenting)
    assert weighing.outcome == outcome
    assert (weighing.percent >= 90) == weighing.passed != weighing.wants_more
    assert {"confirmed", "false"} & set(weighing.allowed) == (
        {verdict} if weighing.passed else set()
    )


@pytest.mark.parametrize(
    ("effort", "count", "voices"),
    [("narrow", 2, "A+ A+"), ("standard", 5, PASSING), ("broad", 8, PASSING + " B+ B+ B+")],
)
def test_each_minimum_holds_at_its_edge(effort, count, voices):
    enough = {"effort": effort, "searches": searches(count)}
    assert broken(voices, **enough) == []
    assert "searches" in broken(voices, effort=effort, searches=searches(count - 1))
    assert "sources" in broken(voices[:-1] + "0", **enough)
    one_less = broken(voices.replace("A", "B", 1), **enough)
    assert one_less == (["backing"] if effort == "narrow" else ["top_tier"])


def test_only_different_searches_that_worked_for_this_claim_count():
    opposite, latest, *rest = searches(6)
    failed = opposite.model_copy(update={"error": "시간 초과"})
    elsewhere = latest.model_copy(update={"claims": ("C2",)})
    assert broken(searches=(failed, latest, *rest)) == ["opposite"]
    assert broken(searches=(opposite, elsewhere, *rest)) == ["latest"]
    assert broken(searches=searches(4) * 2) == ["searches"]


def test_unread_excerpts_block_the_gate_but_ask_for_no_search():
    weighing = weighed(PASSING + " B?")
    assert (weighing.outcome, weighing.wants_more) == ("insufficient", False)
    assert broken(PASSING + " B?", changes={"S6": {"set_aside": "무관한 자료"}}) == []
    assert weighed("").agreement is None


@pytest.mark.parametrize(
    "flaw",
    [
        {"published": None},
        {"publisher": "", "byline": ""},
        {"reposted": True},
        {"set_aside": "오보"},
    ],
)
def test_disallowed_material_is_neither_counted_nor_shown(flaw):
    sentences = [Sentence(claim="C1", text="요금이 올랐다.", sources=("S1", "S5"))]
    flawed = content(changes={"S5": flaw}, sentences=sentences)
    claim = written(flawed)
    assert [rule.code for rule in claim.unverified] == ["sources"]
    assert (len(claim.evidence), claim.sentences) == (4, ())


def test_a_chain_of_owners_and_origins_counts_once():
    changes = {
        "S1": {"owner": "가온그룹"},
        "S2": {"origins": ("보도자료",)},
        "S3": {"owner": "가온그룹", "origins": ("보도자료",), "set_aside": "중복"},
        "S4": {"origins": ("S2",)},
    }
    groups = weighed(changes=changes).groups
    assert [{source.id for source in group.sources} for group in groups] == [
        {"S1", "S2", "S4"},
        {"S5"},
    ]
    divided = weighed("B+ B- B+", changes={"S2": {"origins": ("S1",)}})
    assert divided.agreement == Fraction(1, 2)


def test_reports_stand_in_only_for_an_event():
    assert weighed("B+ B+ B+ C+ C+", events=["C1"]).passed
    assert not weighed("B+ B+ C+ C+ C+", events=["C1"]).passed
    assert not weighed("B+ B+ B+ B+ B+").passed
    assert not weighed("B+ B+ B+ B+ B+", events=["C1"], claims=pack(type="trend")).passed


def test_polarization_asks_for_one_more():
    tense = {"claims": pack(risk_flags=["high_polarization"]), "effort": "narrow"}
    assert weighed("A+ A+ B+", **tense).outcome == "likely"
    assert weighed("A+ A+ A+", **tense).passed
    assert not weighed("B+ B+ B+", events=["C1"], **tense).passed
    assert weighed("B+ B+ B+ B+", events=["C1"], **tense).passed


def test_tier_c_never_stands_alone():
    weighing = weighed("C+ " * 10, effort="narrow", events=["C1"])
    assert (weighing.outcome, weighing.strength) == ("insufficient", "none")
    assert weighing.allowed == ("disputed", "unverified", "forecast")


def test_conflicting_records_withhold_judgement_and_are_both_shown():
    for changes in ({}, {"S10": {"origins": ("S1",)}}):
        claim = written(content("A+ " * 9 + "A-", changes=changes))
        assert (claim.outcome, claim.conclusion) == ("withheld", None)
        assert {item.stance for item in claim.evidence if item.notes} == {"supports", "refutes"}


def test_a_ruling_outweighs_an_announcement_and_its_reprints():
    changes = {"S3": {"kind": "announcement"}, "S4": {"origins": ("S3",)}}
    assert weighed("A- A- A+ B+", effort="narrow", changes=changes).outcome == "withheld"
    weighing = weighed("A- A- A+ B+", effort="narrow", changes=changes | {"S1": {"kind": "ruling"}})
    assert (weighing.outcome, weighing.leading) == ("confirmed", "refutes")
    assert weighing.groups[-1].outweighed_by == "ruling"


def test_s_outranks_b_whose_view_is_noted_unless_it_is_a_preprint():
    claim = written(content("S+ A+ A+ B- B-"))
    assert (claim.outcome, claim.conclusion.sources) == ("likely", ("S1", "S2", "S3"))
    assert [item.id for item in claim.evidence if item.notes] == ["S4", "S5"]
    claim = written(content("S+ A+ A+ B- B-", changes={"S1": {"kind": "preprint"}}))
    assert claim.outcome == "insufficient"
    assert [item.id for item in claim.evidence if item.notes] == ["S1"]


def test_a_cause_needs_more_than_announcements():
    causal = {"claims": pack(type="causal")}
    said = {"S1": {"kind": "announcement"}, "S2": {"origins": ("S1",)}}
    assert weighed(**causal).allowed == CAUSAL_VERDICTS
    assert weighed("A+ B+ C+", changes=said, **causal).allowed == CAUSAL_VERDICTS[1:]
    assert "supported" in weighed("A+ B+ S+", changes=said, **causal).allowed
    assert "supported" not in weighed("B+ B- B-", **causal).allowed


def test_reprints_keep_their_origin_when_it_is_not_counted_or_excerpted():
    release = {"kind": "announcement", "published": None}
    changes = {"S1": release, "S2": {"origins": ("S1",)}, "S3": {"origins": ("source1.example",)}}
    undated = content("A+ B+ B+", changes=changes, claims=pack(type="causal"))
    for checked in (undated, undated.model_copy(update={"excerpts": undated.excerpts[1:]})):
        weighing = weigh(checked, "C1")
        assert len(weighing.groups) == 1
        assert "supported" not in weighing.allowed


def test_the_transcript_words_a_time_window():
    topic = Topic(title="요금", time_window={"from": "2026-01", "to": "2026-03"})
    dated = content(claims=pack().model_copy(update={"topic": topic}))
    assert "요금 · 2026-01 ~ 2026-03" in transcript(dated)


def test_strength():
    assert [strength_of(total) for total in range(-1, 9)] == [
        *("none", "none", "weak", "weak", "limited", "limited"),
        *("strong", "strong", "very_strong", "very_strong"),
    ]
    for days, recency in ((365, 1), (366, 0)):
        dated = {"S1": {"published": timezone.localdate() - timedelta(days=days)}}
        assert weighed("B+", changes=dated).parts == Score(directness=1, recency=recency)
    full = weighed().parts
    assert (full.directness, full.corroboration, full.primary_record) == (2, 3, 2)
    conflicts = [weighed(PASSING + more).parts.conflict for more in ("", " B-", " A-")]
    assert conflicts == [0, -1, -2]


def test_readers_get_no_score_unread_excerpt_or_masked_word(db):
    check = researched(PASSING + " B- B?", masked=["가온시", "source1"])
    page, _masks = building.preview(check)
    [desk], [public] = building.desk_page(check).claims, page.claims
    assert (weigh(check.content, "C1").percent, len(desk.evidence)) == (83, 7)
    assert not hasattr(public, "weighing")
    assert (public.conclusion, len(public.evidence)) == (None, 6)
    assert public.unverified[0].next_step
    for text in (public.model_dump_json(), as_message(page)):
        assert not [word for word in ("가온시", "source1", "%", "83") if word in text]


def test_the_message_leads_with_the_top_tier_and_folds_beyond_five(db):
    with translation.override("ko"):
        message = as_message(previewed("C- B+ B+ B+ A+ A+ S+"))
        assert "외 " not in as_message(previewed())
    listed = [line[3:5] for line in message.splitlines() if line.startswith("- [")]
    assert listed == ["S7", "S5", "S6", "S2", "S3"]
    assert message.startswith("[승인 전 초안]")
    assert "외 2건(그중 반박 1건)" in message
    assert "확인됨" not in message


def test_the_message_keeps_numbered_links_and_both_sides_of_a_conflict(db):
    link = "https://gaon.example/article/2603021234567"
    message = as_message(previewed("A+ " * 6 + "A-", changes={"S7": {"url": link}}))
    assert link in message
    assert message.count("- [") == 5


def test_preprints_do_not_back_a_confirmation():
    preprint = {"kind": "preprint"}
    both = weighed("S+ S+", effort="narrow", changes={"S1": preprint, "S2": preprint})
    assert [(rule.code, rule.have) for rule in both.broken] == [("backing", 0)]
    assert "confirmed" not in both.allowed
    assert broken("S+ S+", effort="narrow", changes={"S1": preprint}) == ["backing"]
    assert broken("S+ S+ A+", effort="narrow", changes={"S1": preprint}) == []
