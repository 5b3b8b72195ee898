"""A deck as files. These draw the content as it is given, so mask it first for readers."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from django.utils import translation
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from reports.cards.content import Content
from reports.cards.rendering import slides
from reports.cards.rendering.wording import attribution, origin, unnested
from reports.publishing.drawing.fonts import available, fonts
from reports.publishing.drawing.typesetting import lacking
from reports.publishing.redaction import labelled


def slide_png(content: Content, index: int, *, draft: bool = False, dated: bool = False) -> bytes:
    """The slide at this index, counted from 0. `draft` stamps it as not approved."""
    if not 0 <= index < len(content.slides):
        raise BadInput(_("The deck has no slide %(number)d.") % {"number": index + 1})
    found = fonts()
    with translation.override("ko"):  # a deck is Korean, whoever asks for it
        return slides.draw(content, index, found, draft=draft, dated=dated).png()


def deck_zip(content: Content, *, draft: bool = False, dated: bool = False) -> bytes:
    images = [slide_png(content, i, draft=draft, dated=dated) for i in range(len(content.slides))]
    return zip_of(content, images, draft=draft)


def zip_of(content: Content, images: Sequence[bytes], *, draft: bool = False) -> bytes:
    """The images, their alt texts and the whole list of sources."""
    prefix = "draft-" if draft else ""
    files = {f"{prefix}{number:02}.png": image for number, image in enumerate(images, 1)}
    with translation.override("ko"):
        alts = [
            f"{name}\n{unnested(slide.full_alt)}"
            for name, slide in zip(files, content.slides, strict=True)
        ]
        files["alt.txt"] = _text_file(alts)
        if content.credits:
            credits = [f"{origin(c)}\n{c.headline}\n{c.url}".strip() for c in content.credits]
            files["sources.txt"] = _text_file(credits)
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, data in files.items():
            member = ZipInfo(name)  # undated, so that the same deck gives the same bytes
            member.external_attr = 0o644 << 16
            archive.writestr(member, data)
    return file.getvalue()


def missing_glyphs(content: Content) -> list[str]:
    """The characters that the images replace with a label, since the font lacks them."""
    if not (found := available()):
        return []
    text = "\n".join(_drawn_texts(content))
    return sorted({*lacking(text, found.regular), *lacking(text, found.bold)})


def _drawn_texts(content: Content) -> Iterator[str]:
    for slide in content.slides:
        yield from (slide.heading, slide.full_text, attribution(content, slide))
        yield slide.quotation.text if slide.quotation else ""
    for credit in content.credits:
        yield from (origin(credit), credit.headline)


def _text_file(entries: list[str]) -> bytes:
    return labelled("\n\n".join(entries) + "\n").encode()
