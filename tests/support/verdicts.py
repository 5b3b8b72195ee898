"""What the shipped decisive flags conclude about an article."""

from unittest.mock import patch

from ethics.prose import check_prose
from tests.support.flags import run_flags, starter_flags


def verdicts(title, body, *prefixes):
    """Explanations by question, each checked to quote nothing but its own evidence."""
    flags = [flag for flag in starter_flags(*prefixes) if flag.decisive]
    article, hits = run_flags(title, body, flags)
    for hit in hits.values():
        evidence = [article.text(span) for span in hit.spans]
        with patch("ethics.prose.code_names", tuple):  # the names are in the database
            check_prose(hit.explanation, sources=evidence, provisions=[])
    return {hit.flag.question: hit.explanation for hit in hits.values()}


def doubts(title, body, *prefixes):
    """Why a question is only in doubt, where no flag of it is sure."""
    flags = [flag for flag in starter_flags(*prefixes) if flag.decisive]
    hits = run_flags(title, body, flags)[1].values()
    sure = {hit.flag.question for hit in hits if not hit.doubt}
    return {hit.flag.question: hit.doubt for hit in hits if hit.flag.question not in sure}
