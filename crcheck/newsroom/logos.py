"""An uploaded picture as a logo. Only its pixels are kept: no metadata, and nothing appended."""

import hashlib
import warnings
from io import BytesIO
from typing import IO

from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from crcheck.errors import BadInput
from crcheck.newsroom.models import Logo

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MOST_MEGABYTES = 2
LONGEST_SIDE = 4000
KEPT_SIZE = (576, 192)


def logo_from(file: IO[bytes]) -> Logo:
    """Not saved yet."""
    data = file.read(MOST_MEGABYTES * 2**20 + 1)
    if len(data) > MOST_MEGABYTES * 2**20:
        raise BadInput(_("A logo can be at most %(size)d MB.") % {"size": MOST_MEGABYTES})
    picture = _decoded(data)
    if not (visible := picture.getbbox()):
        raise BadInput(_("This picture is wholly transparent."))
    picture = picture.crop(visible)
    picture.thumbnail(KEPT_SIZE, Image.Resampling.LANCZOS)
    picture.info.clear()
    png = BytesIO()
    picture.save(png, "PNG", optimize=True)
    return Logo(digest=hashlib.sha256(png.getvalue()).hexdigest()[:20], png=png.getvalue())


def _decoded(data: bytes) -> Image.Image:
    too_large = _("A logo can be at most %(side)d pixels wide and high.") % {"side": LONGEST_SIDE}
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(BytesIO(data), formats=FORMATS)
        if max(picture.size) > LONGEST_SIDE:  # known from the header, before any pixel is read
            raise BadInput(too_large)
        return ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError:
        raise BadInput(too_large) from None
    except (OSError, SyntaxError, ValueError):
        message = _("This isn't a whole PNG, JPEG, WebP or GIF picture. Save an SVG as PNG first.")
        raise BadInput(message) from None
