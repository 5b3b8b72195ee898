"""The gates on free text that keeps the source's facts, and contradicts what it says of them."""

import re

from django.utils import translation
from django.utils.translation import gettext as _

from reports.cards.content import DeckType
from reports.cards.gates.reading import Basis, Messages, Words, sentences_in
from reports.cards.gates.reversals import find_reversal
from reports.cards.gates.speakers import find_wrong_speaker
from reports.cards.gates.stages import contradicts_stage
from reports.cards.spelling import plain, spaced, spelled, squeezed
from reports.claims.labels import VERDICTS

_STATED = re.compile(r"판정 ?: ?(.+)")
# A verdict in everyday words, read without spaces.
_IN_OTHER_WORDS = {
    "confirmed": re.compile(r"사실(?:입니다|이다$|이었|로(?:확인|드러|밝혀|판정))|맞는(?:말|주장)"),
    "false": re.compile(
        r"(?:거짓|허위|가짜뉴스)(?:입니다|이?다$|이었|였|으?로(?:확인|드러|밝혀|판정)|$)"
        r"|사실이아(?:닙니다|니다$|니었|닌것으로)|사실과(?:다릅|다르다$|달랐)|틀렸|틀린(?:말|주장)"
    ),
}
_ANSWERED = re.compile(
    r"(?:답변|회신|답)[을은도]?(?:하지않|거부|했|보내)|답변[이은도](?:없|오지|왔)|묵묵부답"
    r"|(?:인정|시인|사과)(?:했|하였)"
)
_COMPLETE = re.compile(
    r"(?:모든|전체)(?:문항|항목|기사|보도)[을를]?(?:모두|다|빠짐없이)?(?:점검|판단|조사|살[폈펴]|읽)"
)


def verdicts(words: Words, basis: Basis) -> Messages:
    """A slide may repeat its own verdict. Of several, a slide without one can't say whose it is."""
    if basis.material.type != DeckType.CLAIM_CHECK:
        return
    with translation.override("ko"):
        labels = {str(label): code for code, label in VERDICTS.items()}
    given = {
        part.text for p in basis.material.points for part in p.locked if part.kind == "verdict"
    }
    if basis.content.topics and len(given) > 1:
        given = {part.text for part in words.locked}
    allowed = {code for label, code in labels.items() if label in given}
    own = [line for p in basis.material.points if words.id in ("", p.id) for line in p.lines]
    if words.id == "" and basis.content.topics:
        own = list(basis.material.headlines)
    sources = {spelled(text) for text in sentences_in(*own, basis.material.warning)}
    for sentence in sentences_in(*words.own):
        if spelled(sentence) not in sources and _verdicts_in(sentence, labels) - allowed:
            yield _("“%s” isn't the verdict that the check gives.") % sentence


def _verdicts_in(sentence: str, labels: dict[str, str]) -> set[str]:
    text, found = plain(sentence), set()
    if (stated := _STATED.search(text)) and not stated[1].startswith(tuple(labels)):
        found.add(stated[1])
    for label, code in labels.items():
        # 일부 사실관계 and 미확인 보도 are no verdicts.
        pattern = rf"(?<![가-힣]){spaced(label)}(?=\W*$|\W*(?:입니다|이[다라었]|으?로|판정|\d))"
        text, count = re.subn(pattern, " ", text)
        found |= {code} if count else set()
    return found | {code for code, said in _IN_OTHER_WORDS.items() if said.search(squeezed(text))}


def stages(words: Words, basis: Basis) -> Messages:
    for sentence in basis.reworded(words):
        if contradicts_stage(sentence, basis.material.stage, basis.sentences):
            yield _("“%s” isn't the stage or the outcome that the source gives.") % sentence


def caveats(words: Words, basis: Basis) -> Messages:
    if basis.material.type not in (DeckType.AUDIT, DeckType.MONITOR):
        return
    press = "|".join(map(re.escape, ["언론사", "매체", "신문사", "방송사", *basis.outlets]))
    for sentence in basis.reworded(words):
        is_theirs = re.search(rf"(?:{press})(?: ?측)?(?:[은는이가의도]|에서는?|로부터) ", sentence)
        # …답변하지 않았다고 썼습니다 is about the article.
        ending = squeezed(re.split(r"[다라](?:고|는) ", sentence)[-1])
        if (is_theirs and _ANSWERED.search(ending)) or _COMPLETE.search(ending):
            message = _("“%s”: the outlet's answer and our limits are set from the source.")
            yield message % sentence


def reversals(words: Words, basis: Basis) -> Messages:
    for sentence in basis.reworded(words):
        if found := find_reversal(sentence, basis.sentences):
            message = _("“%(ours)s” turns round what the source says: “%(theirs)s”")
            yield message % {"ours": found[0], "theirs": found[1]}


def speakers(words: Words, basis: Basis) -> Messages:
    for sentence in basis.reworded(words):
        found = find_wrong_speaker(
            sentence, originals=basis.texts, spoken=basis.spoken, outlets=basis.outlets
        )
        if found:
            message = _("The source doesn't give “%(words)s” to %(speaker)s.")
            yield message % {"speaker": found[0], "words": found[1]}
