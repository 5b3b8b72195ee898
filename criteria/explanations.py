"""Which of a curator's texts an audit can use, so that the others are refused when saved."""

import re

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.korean.quotations import find_quotations
from criteria import advice
from criteria.matching import PLACEHOLDER
from criteria.specs import SENSITIVE_CRITERIA
from ethics.prose import NotCited, check_prose

# Slurs, insults, swearing and lurid detail: our own sentences don't spread them.
_OFFENSIVE = (
    *("1-5-3-b", "1-5-3-c", "1-5-6-c", "1-5-6-d", "1-7-3-d", "1-7-3-f"),
    *("1-7-4", "1-7-5-a", "1-7-5-c", "1-8-1-c"),
)
_SAMPLE = "표현"  # stands for an article's words
# Short names too, which `check_prose` lets pass. 법 also ends words for a way of doing things.
_STATUTE = re.compile(
    r"""(?: (?<![가-힣])[형민상헌세]법 | 신문법 | 소방법 | [가-힣]{2,}예방법
          | (?:관한\ ?|[가-힣]+)법률
          | [가-힣]{2,} (?<![방기화어수불위문용편탈적합해])
            (?<!대처|표현|계산|접근|해결|서술|과장|비유|은유)
            (?<!조사|측정|분석|명명|작성|치료|구별|확인) 법 )
        (?= [^가-힣] | $ | 위반 | [상은이을에의과도만으입] )""",
    re.VERBOSE,
)


def may_repeat(question: str, criterion: str) -> bool:
    """Whether a finding's prose may quote the words at fault."""
    return {question, criterion}.isdisjoint((*_OFFENSIVE, *SENSITIVE_CRITERIA))


def validate_explanation(text: str, *, is_check: bool, decisive: bool, repeatable: bool) -> None:
    """Raise BadInput, naming the cause, if findings would go without a flag's explanation."""
    if not text:
        return
    if is_check:
        raise BadInput(_("A built-in check writes its own explanation. Leave this one empty."))
    quotations = find_quotations(text)
    if any(quotation.words != PLACEHOLDER for quotation in quotations):
        raise BadInput(_("An explanation may quote only the article: quote nothing but {match}."))
    is_for_editors = quotations and not decisive  # A hint shows it, and no finding does.
    if PLACEHOLDER in text and not (repeatable or is_for_editors):
        raise BadInput(
            _(
                "Reports never repeat the words at fault under this question, since that would "
                "do their harm again. Write the explanation without {match}."
            )
        )
    _validate_prose(text.replace(PLACEHOLDER, _SAMPLE))


def validate_advice(text: str) -> None:
    """The same for the lines of one of a question's texts."""
    if find_quotations(text):
        return  # `advice.validate_text` has a plainer word for that.
    for facts in ({}, dict.fromkeys(advice.SLOTS, _SAMPLE)):
        for line in advice.fill_lines(text, facts):
            _validate_prose(line)


def _validate_prose(text: str) -> None:
    # Not even a linked provision: links differ by genre, and numbers move between editions.
    try:
        check_prose(text, sources=[_SAMPLE], provisions=[])
    except NotCited as error:
        message = _(
            "“%(name)s” reads as the name or number of a law, a code or a provision, and audits "
            "drop a text that names one which the finding doesn't cite. Write it without that: "
            "a finding cites the linked provisions by itself."
        )
        raise BadInput(message % {"name": error.name}) from error
    if statute := _STATUTE.search(text):
        message = _(
            "“%(name)s” reads as the name of a law. A finding rests on the linked ethics "
            "provisions, and doesn't say that a law was broken. Write it without the law."
        )
        raise BadInput(message % {"name": statute[0]})
