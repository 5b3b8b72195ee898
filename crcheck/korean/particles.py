"""Choosing the form of a particle by the sound that comes before it."""

import re
import unicodedata
from typing import Literal

Sound = Literal["vowel", "rieul", "consonant"]

# After a consonant, after a vowel.
_PAIRS = (
    ("은", "는"),
    ("이", "가"),
    ("을", "를"),
    ("과", "와"),
    ("으로", "로"),
    ("이라는", "라는"),
    ("이라고", "라고"),
    ("이란", "란"),
    ("이나", "나"),
)
PARTICLES = {form: pair for pair in _PAIRS for form in pair}

_ASIDE = re.compile(r"(?<=\S)\([^()]*\)(?=\W*$)")
_LAST_WORD = re.compile(r"(?:[가-힣]|[0-9][0-9,]*|[A-Za-z]+|%|[^\W_])(?=[^\w%]*$)")
_UNITS: dict[str, Sound] = {
    **dict.fromkeys(("%", "m", "km", "cm", "mm", "l", "ml"), "vowel"),
    **dict.fromkeys(("g", "kg", "mg", "t"), "consonant"),
}
_RIEUL = 8  # its place among the 28 endings of a syllable


def attach(word: str, particle: str) -> str:
    """`attach("‘충격’", "는")` is ‘충격’은. Either form of the particle may be given."""
    after_consonant, after_vowel = PARTICLES[particle]
    sound = _last_sound(word)
    if sound is None:
        if after_consonant.endswith(after_vowel):
            return f"{word}({after_consonant[0]}){after_vowel}"
        return f"{word}{after_consonant}({after_vowel})"
    if sound == "vowel" or (sound == "rieul" and after_vowel == "로"):
        return word + after_vowel
    return word + after_consonant


def _last_sound(word: str) -> Sound | None:
    match = _LAST_WORD.search(unicodedata.normalize("NFKC", _ASIDE.sub("", word[-60:])))
    if match is None:
        return None
    last = match[0]
    if "가" <= last <= "힣":
        ending = (ord(last) - ord("가")) % 28
        return "vowel" if ending == 0 else "rieul" if ending == _RIEUL else "consonant"
    if not last.isascii():
        return None
    if last[0].isdigit():
        return _number_sound(last.replace(",", ""))
    return _UNITS.get(last) or _latin_sound(last)


def _number_sound(digits: str) -> Sound:
    zeros = len(digits) - len(digits.rstrip("0"))
    if digits[-1] in "2459" or 12 <= zeros < 16:  # 조
        return "vowel"
    return "rieul" if digits[-1] in "178" else "consonant"


def _latin_sound(word: str) -> Sound:
    if word.isupper() or len(word) == 1:  # read letter by letter
        letter = word[-1].upper()
        return "rieul" if letter in "LR" else "consonant" if letter in "MN" else "vowel"
    if word.lower().endswith("check"):  # 체크, unlike 클릭 or 블랙
        return "vowel"
    if re.search(r"(?:l|[^aeiou]le)$", word):
        return "rieul"
    return "consonant" if re.search(r"(?:[mn]e?|ng|ck|[aeiou][kp])$", word) else "vowel"
