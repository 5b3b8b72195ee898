"""The clauses of a sentence, and the parts of a headline, as far as the spelling shows them."""

import re

_PAST = "했였었았섰랐렸졌쳤됐냈왔겼"
CLAUSE_END = re.compile(rf"(?:[{_PAST}]고|[으이하]며|반면|가운데|지만|으나),? |…|\.\.|⋯|···")


def clause_at(text: str, offset: int) -> str:
    start = 0
    for end in CLAUSE_END.finditer(text):
        if end.end() > offset:
            return text[start : end.end()]
        start = end.end()
    return text[start:]
