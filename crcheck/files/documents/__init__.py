"""Documents as plain text. docs/intake.md lists the formats."""

import re
import unicodedata
from collections.abc import Callable

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.files.documents.docx import read_docx
from crcheck.files.documents.html import read_html
from crcheck.files.documents.hwp import read_hwp
from crcheck.files.documents.hwpx import read_hwpx
from crcheck.files.documents.pdf import read_pdf
from crcheck.files.encodings import decode
from crcheck.files.errors import MEGABYTE, parsing, too_large
from crcheck.files.formats import Format, detect
from crcheck.files.mhtml import read_mhtml

MAX_BYTES = 30 * MEGABYTE

_READERS: dict[Format, Callable[[bytes], list[str]]] = {
    Format.HTML: read_html,
    Format.MHTML: lambda data: read_html(read_mhtml(data)[0].html),
    Format.DOCX: read_docx,
    Format.PDF: read_pdf,
    Format.HWP: read_hwp,
    Format.HWPX: read_hwpx,
}


def read_text(name: str, data: bytes) -> str:
    """One paragraph a line, in document order, with automatic list numbers written out.

    A table row of one-paragraph cells is one line, with tabs between the cells. Text and Markdown
    come back as written, apart from their line ends; Markdown keeps its marks. All is NFC.
    """
    if len(data) > MAX_BYTES:
        raise too_large(MAX_BYTES)
    kind = detect(name, data)
    if kind is Format.XLSX:
        raise BadInput(_("This is a spreadsheet, where a document is needed."))
    if kind in _READERS:
        with parsing():
            text = "\n".join(_READERS[kind](data)).replace("\0", "")
    else:
        text = re.sub(r"\r\n?", "\n", decode(data))
    if not text.strip():
        raise BadInput(_("The document has no text. If it consists of pictures, paste the text."))
    return unicodedata.normalize("NFC", text)
