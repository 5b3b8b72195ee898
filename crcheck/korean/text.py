"""The one form in which text is stored and analysed."""

import unicodedata

import regex

_LINE_END = regex.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_ODD_SPACE = regex.compile(r"\p{Zs}")
# Default-ignorables include the Hangul fillers, which render as nothing but count as letters.
# A joiner between two emoji stays: without it they would be two other pictures.
_INVISIBLE = regex.compile(
    r"(?![\n\t]|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}])\u200d\p{Extended_Pictographic})"
    r"[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]"
)
_HANGUL = regex.compile(r"[가-힣]")
_LETTER = regex.compile(r"\p{L}")
_ADDRESS = regex.compile(r"https?://[!-~]+")

# A syllable does the work of two or three Latin letters, so a modest share is enough.
_MIN_HANGUL_SHARE = 0.25


def normalise(text: str) -> str:
    """Run once before storing: every span refers to the result."""
    text = _LINE_END.sub("\n", text)
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))
    # Composed last, as a removed character may have stood between two parts of a syllable.
    return unicodedata.normalize("NFC", text).strip()


def one_line(text: str) -> str:
    return " ".join(normalise(text).split())


def is_korean(text: str) -> bool:
    text = _ADDRESS.sub("", text)
    hangul = len(_HANGUL.findall(text))
    return hangul > 0 and hangul >= _MIN_HANGUL_SHARE * len(_LETTER.findall(text))
