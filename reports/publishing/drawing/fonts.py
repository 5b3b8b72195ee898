"""Finding a Korean font on this machine, and knowing which characters it can draw."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core import checks
from django.utils.translation import gettext as _
from PIL import ImageFont

from crcheck.errors import Refusal

FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)
# Regular and bold files, the best first. The Nanum fonts know fewer Hanja.
SANS = (
    ("NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"),
    ("NotoSansCJKkr-Regular.otf", "NotoSansCJKkr-Bold.otf"),
    ("NotoSansKR-Regular.ttf", "NotoSansKR-Bold.ttf"),
    ("AppleSDGothicNeo.ttc", "AppleSDGothicNeo.ttc"),
    ("malgun.ttf", "malgunbd.ttf"),
    ("NanumGothic.ttf", "NanumGothicBold.ttf"),
)
SERIF = ("NotoSerifCJK-Bold.ttc", "NotoSerifCJKkr-Bold.otf", "NotoSerifKR-Bold.ttf")

_IN_NO_FONT = "\U0010ffff"


class NoFont(Refusal):
    """Images can't be made on this machine."""

    http_status = 503


@dataclass(frozen=True)
class Face:
    path: Path
    index: int = 0

    def at(self, size: int) -> ImageFont.FreeTypeFont:
        return _load(self, size)

    def has(self, character: str) -> bool:
        """A font draws the same shape for every character that it lacks."""
        return character.isspace() or _shape(self, character) != _shape(self, _IN_NO_FONT)


@dataclass(frozen=True)
class Fonts:
    regular: Face
    bold: Face
    serif: Face  # for headings and quotations; the bold face where there is none


def fonts() -> Fonts:
    if found := available():
        return found
    if settings.CRCHECK_CARD_FONT:
        raise NoFont(
            _(
                "CRCHECK_CARD_FONT doesn't name a readable font with Hangul. Correct it, or clear "
                "it and install Noto Sans CJK (Debian and Ubuntu: apt install fonts-noto-cjk)."
            )
        )
    raise NoFont(
        _(
            "Card images need a Korean font. Install Noto Sans CJK (Debian and Ubuntu: "
            "apt install fonts-noto-cjk) or set CRCHECK_CARD_FONT to a font file, then restart."
        )
    )


def available() -> Fonts | None:
    return _find(settings.CRCHECK_CARD_FONT, FOLDERS)


def check_font(**kwargs: Any) -> list[checks.Warning]:
    try:
        fonts()
    except NoFont as refusal:
        hint = "Until then, card news is shown as text only."
        return [checks.Warning(str(refusal), hint=hint, id="cards.W001")]
    return []


@cache
def _find(chosen: str, folders: tuple[str, ...]) -> Fonts | None:
    if chosen:
        path = Path(chosen).expanduser()
        heavier = path.with_name(path.name.replace("Regular", "Bold"))
        return _family(path, heavier, None)
    files = {
        path.name.lower(): path
        for folder in folders
        for path in Path(os.path.expandvars(folder)).expanduser().rglob("*")
    }
    serif = next((files[name.lower()] for name in SERIF if name.lower() in files), None)
    for regular, bold in SANS:
        if family := _family(files.get(regular.lower()), files.get(bold.lower()), serif):
            return family
    return None


def _family(regular: Path | None, bold: Path | None, serif: Path | None) -> Fonts | None:
    if not (plain := _korean_face(regular, "Regular")):
        return None
    heavy = _korean_face(bold, "Bold") or plain
    return Fonts(plain, heavy, _korean_face(serif, "Bold") or heavy)


def _korean_face(path: Path | None, style: str) -> Face | None:
    """A collection starts with its Japanese face, which draws many Hanja differently."""

    def rank(face: Face) -> tuple[bool, ...]:
        family, its_style = face.at(16).getname()
        words = (family or "").split()
        return "KR" in words or "K" in words, "Mono" not in words, its_style == style

    ranked = sorted(_faces(path), key=rank, reverse=True) if path else []
    return next((face for face in ranked if all(map(face.has, "가한"))), None)


def _faces(path: Path) -> Iterator[Face]:
    for index in count():
        try:
            _load(Face(path, index), 16)
        except OSError:  # past the last face, or no font at all
            return
        yield Face(path, index)


@lru_cache(maxsize=64)
def _load(face: Face, size: int) -> ImageFont.FreeTypeFont:
    # The basic engine is on every machine, so text is measured alike everywhere.
    return ImageFont.FreeTypeFont(face.path, size, face.index, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def _shape(face: Face, character: str) -> tuple[float, bytes]:
    font = face.at(16)
    return font.getlength(character), bytes(font.getmask(character))
