"""The codes whose ids are fixed, and the words that parts add to an id."""

import re

# Those in the compilation that `crcheck ethics fetch` downloads.
FETCHED_CODES = {
    "journalism_ethics_charter": "언론윤리헌장",
    "kja_ethics": "기자윤리강령",
    "kja_practice": "기자윤리실천요강",
    "newspaper_ethics_code": "신문윤리강령",
    "newspaper_ethics_practice": "신문윤리실천요강",
    "human_rights_reporting_guideline": "인권보도준칙",
    "suicide_reporting_guideline": "자살보도 윤리강령",
    "military_reporting_standard": "국가안보 위기시 군 취재·보도 기준",
    "suicide_prevention_guideline": "자살예방 보도준칙 4.0",
    "disaster_reporting_guideline": "재난보도준칙",
    "epidemic_reporting_guideline": "감염병보도준칙",
    "election_poll_guideline": "선거여론조사보도준칙",
    "unification_reporting_guideline": "평화통일과 남북 화해 협력을 위한 보도 제작 준칙",
    "hate_speech_declaration": "혐오표현 반대 미디어 실천 선언",
}
KNOWN_CODES = FETCHED_CODES | {
    "internet_newspaper_ethics_code": "인터넷신문윤리강령",
    "internet_newspaper_review_rules": "인터넷신문 기사심의규정",
}
_OTHER_NAMES = {
    "군 취재·보도 기준": "military_reporting_standard",
    "한국기자협회 윤리강령": "kja_ethics",
}

PREAMBLE, GENERAL, ADDENDUM, ANNEX = "preamble", "general", "addendum", "annex"
_STANDARD_PARTS = {
    PREAMBLE: r"(?:전문|서문|머리말|前文)+",
    GENERAL: r"총강",
    ADDENDUM: r"[부보]칙(?:제?\d.*)?",
    ANNEX: r"(?:별첨|별표|별지|붙임|부록|참고)(?:\d.*)?",
}
_OTHER_PARTS = {"권고": "recommendation", "수칙": "rules", "제작": "production", "실천": "practice"}


def bare(name: str) -> str:
    """A name without the spacing and punctuation that vary between copies."""
    return re.sub(r"[\W_ㆍ]", "", name).casefold()


def known_code(title: str) -> str | None:
    """The id of a well-known code, also when its issuer precedes the name."""
    keys = {bare(name): key for key, name in KNOWN_CODES.items()}
    keys |= {bare(name): key for name, key in _OTHER_NAMES.items()}
    return keys.get(bare(title)) or keys.get(bare(title).removeprefix("한국기자협회"))


def standard_part(title: str) -> str:
    name = bare(title)
    return next((word for word, form in _STANDARD_PARTS.items() if re.fullmatch(form, name)), "")


def part_word(title: str) -> str:
    return next((word for korean, word in _OTHER_PARTS.items() if korean in title), "")
