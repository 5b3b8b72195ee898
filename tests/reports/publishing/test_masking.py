"""What masking and context leave of a text. The people here are fictional."""

from types import SimpleNamespace
from urllib.parse import quote

from reports.audits.content import Comparison, Content, Dismissed, Evidence, Finding
from reports.audits.editing import edited
from reports.audits.public.excerpts import MAX_COMPARISON, REACH, context_reach, excerpts, quotable
from reports.publishing.masking import Masker

SECRET = "피해자 김가람(17)양은 밤마다 누리공원 뒷길로 귀가했다."
ARTICLE = SimpleNamespace(
    title="김가람 사건, ‘누리공원’에서 무슨 일이",
    body=f"경찰이 수사에 나섰다. {SECRET} 목격자의 번호는 010-1234-5678이다.",
)


def finding(criterion, words, article=ARTICLE, field="body", **fields):
    start = getattr(article, field).index(words)
    return Finding(
        **{"explanation": "설명", **fields},
        criterion=criterion,
        criterion_version=1,
        criterion_name="기준",
        question=f"{criterion}-a",
        question_version=1,
        label="지적",
        severity="major",
        weight=1,
        evidence=(Evidence(field=field, start=start, end=start + len(words), text=words),),
        citations=(),
    )


def masker(*findings, article=ARTICLE, **fields):
    return Masker(Content(engine="rules", question_count=1, findings=findings, **fields), article)


def test_sensitive_evidence_is_masked_wherever_it_would_show():
    copied = Comparison(version=1, title="김가람", outlet="", published=None, url="", text=SECRET)
    masked = masker(
        finding("1-5-2", SECRET, explanation="‘뒷길’까지 적었습니다."),
        finding("1-1-1", "나섰다. 피해자", compared_with=copied),
        assessment="밤마다 누리 공원, 뒷길로 다녔다고 썼습니다.",
    )
    hidden, overlapping = masked.content.findings
    assert hidden.evidence[0].text == "●" * len(SECRET)
    assert hidden.explanation == "‘●●’까지 적었습니다."
    assert overlapping.evidence[0].text == "나섰다. ●●●"
    assert set(overlapping.compared_with.title + overlapping.compared_with.text) == {"●"}
    assert masked.content.assessment == "●" * 14 + " 다녔다고 썼습니다."
    assert masked.title == "●●● 사건, ‘●●●●’에서 무슨 일이"
    assert masked.headline == "[masked] 사건, ‘[masked]’에서 무슨 일이"
    assert masked.text("“귀가했다. 목격자의”를 뺐습니다.") == "“●●●●● 목격자의”를 뺐습니다."


def test_an_editor_can_show_sensitive_evidence_but_not_the_marked_words_in_it():
    masked = masker(finding("1-5-2", SECRET, evidence_shown=True), masked=("김가람",))
    assert masked.content.findings[0].evidence[0].text == SECRET.replace("김가람", "●●●")


def test_a_headline_that_is_the_evidence_is_withheld_without_reading_the_body():
    whole = finding("1-5-5", ARTICLE.title, field="title")
    assert masker(whole, article=SimpleNamespace(title=ARTICLE.title)).headline == (
        "(headline withheld)"
    )


def test_a_number_cut_by_the_edge_of_the_evidence_or_a_quotation_stays_masked():
    masked = masker(finding("1-1-1", "5678이다", explanation="‘1234-56’을 적었습니다."))
    (cut,) = masked.content.findings
    assert (cut.evidence[0].text, cut.explanation) == ("●●●●이다", "‘●●●●●●●’을 적었습니다.")


def test_marked_words_are_masked_in_any_case_and_never_listed():
    dismissed = Dismissed(finding=finding("1-1-1", "경찰"), reason="내부 사유")
    masked = masker(masked=("Kim Garam", "가람", "가람군", "(a+)", " "), dismissed=(dismissed,))
    assert (
        masked.text("KIM  garam과 kimgaram, 가람군 (a+) aa") == "●●●●●●●●●●과 ●●●●●●●●, ●●● ●●●● aa"
    )
    assert (masked.content.masked, masked.content.dismissed) == ((), ())


def test_a_link_or_id_that_spells_masked_words_is_left_out():
    masked = masker(finding("1-5-2", SECRET), masked=("Kim Garam",))
    slugs = [quote("김가람-사건"), quote("김가람", encoding="cp949"), "kim-garam", "01012345678"]
    for slug in [*slugs, "밤마다-누리공원-뒷길로"]:
        assert masked.address(f"https://news.example/{slug}") == ""
    assert masked.address("https://news.example/2603021234567") != ""


def test_context_is_whole_words_of_the_same_paragraph():
    article = SimpleNamespace(title="", body="앞 문단.\n바로 증거 " + "뒤따르는 " * 200)
    masked = masker(finding("1-1-1", "증거", article), article=article)
    reach = context_reach(masked.content, masked)
    (shown,) = excerpts(masked.content.findings[0], masked, reach)
    assert (reach, shown.before, shown.after) == (REACH, "바로 ", " 뒤따르는" * 7 + " …")

    first, second = (finding("1-1-1", words, article) for words in ("바로", "증거"))
    both = first.model_copy(update={"evidence": first.evidence + second.evidence})
    one, other = excerpts(both, masked, reach)
    assert (one.after, other.before) == (" …", "… ")


def test_context_never_takes_the_quoted_share_past_a_third():
    words = [f"낱말{number:03}" for number in range(120)]
    article = SimpleNamespace(title="", body=" ".join(words))
    for step in (60, 12, 6, 3):
        masked = masker(*(finding("1-1-1", w, article) for w in words[::step]), article=article)
        reach = context_reach(masked.content, masked)
        shown = [excerpts(f, masked, reach)[0] for f in masked.content.findings]
        assert sum(f"{e.before}{e.text}{e.after}".count("낱말") for e in shown) <= 40


def test_a_report_with_hidden_evidence_shows_no_context():
    article = SimpleNamespace(title="", body=ARTICLE.body + " 이어지는 말" * 200)
    masked = masker(finding("1-5-2", SECRET), finding("1-1-1", "경찰"), article=article)
    assert context_reach(masked.content, masked) == 0


def test_dismissing_a_sensitive_finding_keeps_its_names_masked_until_an_editor_unmasks_them():
    before = masker(finding("1-5-2", SECRET)).original
    after = edited(before, ARTICLE, dismissed={"1-5-2-a": "중복"}, masked=[])
    assert Masker(after, ARTICLE).title.startswith("●●● 사건")
    assert Masker(edited(after, ARTICLE, masked=[]), ARTICLE).title == ARTICLE.title


def test_a_long_comparison_is_cut_between_words():
    other = Comparison(version=1, title="", outlet="", published=None, url="", text="412,000 " * 99)
    masked = masker(finding("1-1-1", "경찰", compared_with=other))
    (shown,) = quotable(masked.content, masked).findings
    assert shown.compared_with.text == "412,000 " * (MAX_COMPARISON // 8) + "…"
