"""Apart from `crcheck.api`, which imports the DRF module that imports this."""

import json
from typing import IO, Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework import parsers

from crcheck.errors import BadInput
from crcheck.files.encodings import decode
from crcheck.files.json_text import load_json


class JSONParser(parsers.JSONParser):
    """Reads a request as a JSON file is read, with the same messages."""

    def parse(self, stream: IO[bytes], *args: Any, **kwargs: Any) -> Any:
        # Through Django's own property, which enforces DATA_UPLOAD_MAX_MEMORY_SIZE.
        data = load_json(decode(stream.body if isinstance(stream, HttpRequest) else stream.read()))
        try:
            json.dumps(data, ensure_ascii=False).encode()
        except UnicodeEncodeError as error:  # JSON can spell half of a surrogate pair
            raise BadInput(_("The JSON holds broken characters.")) from error
        return data
