"""Phase 0: run the library's red flags over an article. No database and no API."""

import logging
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

import regex
from django.utils.translation import gettext as _
from pydantic import ValidationError

from crcheck.errors import BadInput
from crcheck.korean.article import ParsedArticle, Sentence, Span
from criteria.archive import Background
from criteria.checks.base import ArchiveCheck, Comparison, Observation, Params
from criteria.checks.registry import CHECKS
from criteria.matching import compile_regex, is_excepted, is_in_scope, match_flag
from criteria.specs import FlagSpec

logger = logging.getLogger(__name__)

# `regex` unrolls counted repeats while compiling, where no timeout applies.
_MAX_REPEATS = 100_000


@dataclass(frozen=True)
class Hit:
    """All that one flag found. A decisive flag's spans are whole sentences."""

    flag: FlagSpec
    spans: tuple[Span, ...]
    explanation: str
    against: Comparison | None = None
    facts: Mapping[str, str] = field(default_factory=dict)
    doubt: str = ""  # Korean, for the editor: why this is only a doubt


@dataclass(frozen=True)
class Screening:
    hits: tuple[Hit, ...] = ()
    failed: tuple[FlagSpec, ...] = ()  # couldn't be run, so their silence means nothing


def screen(
    article: ParsedArticle, flags: Iterable[FlagSpec], background: Background | None = None
) -> Screening:
    hits, failed = [], []
    for flag in flags:
        try:
            if flag.kind == "check":
                seen = _run_check(article, flag, background)
            else:
                seen = match_flag(article, flag)
        except Exception:
            # One broken flag must not stop the others.
            logger.exception("Red flag %s could not be run", flag.id)
            failed.append(flag)
        else:
            if seen:
                hits.append(
                    Hit(flag, seen.spans, seen.explanation, seen.against, seen.facts, seen.doubt)
                )
    return Screening(tuple(hits), tuple(failed))


def validate_flag(flag: FlagSpec) -> None:
    """Raise BadInput, naming the cause, unless the flag can be run."""
    if not flag.pattern.strip():
        raise BadInput(_("Enter phrases, a regular expression or the name of a check."))
    if flag.kind == "check":
        _validate_check(flag)
    elif flag.kind == "regex":
        _validate_regex(flag.pattern)


@lru_cache(maxsize=512)  # by identity: a library's flags serve audit after audit
def _params(flag: FlagSpec) -> Params:
    params: Params = CHECKS[flag.pattern].params.model_validate(flag.params)
    return params


def _run_check(
    article: ParsedArticle, flag: FlagSpec, background: Background | None
) -> Observation | None:
    check = CHECKS[flag.pattern]
    if isinstance(check, ArchiveCheck):
        seen = check.observe(article, background, _params(flag)) if background else None
    else:
        seen = check.observe(article, _params(flag))
    if seen is None:
        return None
    spans = []
    for span in seen.spans:
        sentence = _sentence_of(article, span)
        if is_excepted(sentence, flag):
            return None
        quotation = sentence.quotation_at(span.start - sentence.span.start)
        quoted = quotation is not None and span.end <= sentence.span.start + quotation.end
        if is_in_scope(sentence, flag) and not (flag.scope == "unquoted" and quoted):
            spans.append(sentence.span if flag.decisive else span)
    return replace(seen, spans=tuple(dict.fromkeys(spans))) if spans else None


def _sentence_of(article: ParsedArticle, span: Span) -> Sentence:
    return next(
        s for s in article.sentences if s.span.field == span.field and span.start < s.span.end
    )


def _validate_regex(pattern: str) -> None:
    counts = re.findall(r"\{(\d{1,12})", pattern)
    if math.prod(int(count) or 1 for count in counts) > _MAX_REPEATS:
        raise BadInput(_("The regular expression repeats too many times."))
    try:
        compiled = compile_regex(pattern)
    except (regex.error, RecursionError, ValueError) as error:
        raise BadInput(
            _("The regular expression is not valid: %(reason)s") % {"reason": error}
        ) from error
    if compiled.fullmatch(""):
        raise BadInput(_("The regular expression matches empty text."))


def _validate_check(flag: FlagSpec) -> None:
    check = CHECKS.get(flag.pattern)
    if check is None:
        raise BadInput(
            _("There is no check named %(name)s. Choose one of: %(names)s")
            % {"name": flag.pattern, "names": ", ".join(sorted(CHECKS))}
        )
    try:
        check.params.model_validate(flag.params)
    except ValidationError as error:
        messages = {
            "missing": _("The parameter %(name)s is missing."),
            "extra_forbidden": _("This check has no parameter named %(name)s."),
        }
        other = _("The value of %(name)s can't be used: %(reason)s")
        raise BadInput(
            " ".join(
                messages.get(problem["type"], other)
                % {"name": ".".join(map(str, problem["loc"])) or "params", "reason": problem["msg"]}
                for problem in error.errors()
            )
        ) from error
