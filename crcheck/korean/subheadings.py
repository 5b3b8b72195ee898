"""Subheadings: on a line of their own, or run into the next sentence when line breaks were lost.

A wrong cut would leave half a sentence as evidence, so a run-in one is cut only at a visible seam.
"""

import re

from crcheck.korean.quotations import find_quotations

MARKERS = "◆◇■□●◈▣━"
_MAX_OPENING = 300  # several may have been run together
_MAX_MARKED = 80
_MAX_PLAIN = 45

_STOPPED = re.compile(r"(?:(?<!\.)[.．]|[다요죠][!?])[”\"’')\]]{0,2}$")
_UNSTOPPED_SENTENCE = re.compile(r"(?:니다|[어아해에예네데세]요|죠)[.…~]*$|.{45}다$")
# Entries of a list or a table, questions of an interview, links, and lines of dialogue.
_NOT_A_HEADING = re.compile(r"^[-―—ㆍ·•▲△▶▷▽※☞*(\[Δ①-⑳]|[:=]|https?:|[,?]$|^[“\"][^“\"]*[”\"]$")

_FENCED = re.compile(r"━[^━]{2,80}━|[◆◇■□●◈▣][^=.]{2,40}=")
_GAP = re.compile(r"(?<=\S)(?: {2,}(?=\S)| ?(?=━))")
_TITLE = r"(?:대통령|총리|장관|대표|의원|시장|지사|위원장|교수|회장|후보자?)"
_SENTENCE_OPENER = re.compile(
    rf"(?<![한된던는온]) (?=(?:한편|앞서|이와 함께|이에 대해|이날|편집자 ?주),? "
    rf"|[가-힣] (?:전 )?{_TITLE}[은는] )"
)
# What a headline puts after a quotation to say what kind of remark it was.
_REMARK = re.compile(
    r" ?(?:주장|반박|반론|반발|비판|비난|지적|해명|공세|일갈|성토|촉구|요구|호소"
    r"|강조|경고|압박|토로|사과|부인|일축|우려|질타|직격|추궁|항변|밝혀)(?= )"
)
# These tie a quotation into the sentence around it.
_TIED_BEFORE = re.compile(r"(?:에게|한테|[며고은는을를가]|향해|[“\"‘'(]) ?$")
_TIED_AFTER = re.compile(
    r"[,.·…)]|이?[라란]|(?:[가-힣]|으로|[에와과][서는도의]|면서"
    r"|처럼|까지|부터|보다|거나|기에|더니) "
    r"|[이였입]\w{0,3}[다며고]| \w+(?:…|\.\.)"
    r"| (?:[“\"(]|등|같은|따위|식|이?라[고는며]|[하했한할][고며는자더던다]?\b|[고며] "
    r"|(?:이런|이렇게|그렇게) "
    r"|\S+(?:을|를|으로|에|[했하]\w+) |(?:발언|한마디|말|글|문자|메시지|소리)\w? )"
)
_TOPIC = re.compile(r"[가-힣A-Z)’'][은는] ")
_SUBJECT = re.compile(r"\S[은는이가] ")


def is_stopped(text: str) -> bool:
    """Whether it closes as a sentence does, which no subheading does."""
    return bool(_STOPPED.search(text, max(0, len(text) - 5)))


def is_subheading(text: str, *, opening: bool, alone: bool) -> bool:
    """`opening`: the story hasn't begun. `alone`: it is a whole line between two paragraphs."""
    if len(text) > _MAX_OPENING:
        return False
    if text[0] in MARKERS:
        return opening or (len(text) <= _MAX_MARKED and not _is_question(text))
    if _UNSTOPPED_SENTENCE.search(text):
        return False
    return opening or (alone and len(text) <= _MAX_PLAIN and not _NOT_A_HEADING.search(text))


def run_in_length(text: str) -> int:
    """How much of the story's first sentence, or of one behind a marker, is subheading."""
    fenced = _FENCED.match(text)
    if fenced and "━" not in text[fenced.end() :]:
        return fenced.end()
    reach = text[:_MAX_OPENING]
    seams = []
    for quotation in find_quotations(reach):
        start, end = quotation.start, quotation.end
        reach = reach[: start + 1] + "_" * len(quotation.words) + reach[end - 1 :]
        is_speech = text[start] in '“"' and not is_stopped(quotation.words)
        if is_speech and not _TIED_BEFORE.search(text, max(0, start - 3), start):
            if remark := _REMARK.match(text, end):
                end = remark.end()
            if not _TIED_AFTER.match(text, end):
                seams.append(end)
    seams += [
        gap.start() for gap in _GAP.finditer(reach, 10) if not _SUBJECT.search(reach, 0, gap.end())
    ]
    if text[0] in MARKERS:
        seams += [opener.start() for opener in _SENTENCE_OPENER.finditer(reach, 5, _MAX_MARKED)][:1]
    topic = _TOPIC.search(reach)
    # The story's own topic can't lie in a subheading, and what is left must have a subject.
    limit = topic.start() if topic else len(reach)
    return max((at for at in seams if at <= limit and _SUBJECT.search(text, at)), default=0)


def _is_question(text: str) -> bool:
    """Interviews mark their questions with diamonds too."""
    return text[0] in "◆◇" and text.endswith("?")
