"""Runs before every save and every approval, whoever wrote the text."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from ethics.citations import ProvisionSpec, pinned_provision
from ethics.prose import check_prose, check_quotations, without_statutes
from reports.articles.models import ArticleVersion
from reports.audits.content import Citation, Comparison, Content, Dismissed, Evidence, Finding
from reports.audits.findings import Text, cite
from reports.audits.grounding import check_facts
from reports.audits.headlines import repeats
from reports.audits.outdated import verify_numbers
from reports.audits.wording import OF_FINDING, OF_REPORT

Pinned = Callable[[int], ProvisionSpec | None]


def verify(content: Content, article: Text, pinned: Pinned = pinned_provision) -> None:
    questions = [finding.question for finding in content.findings]
    if len(set(questions)) != len(questions):
        raise BadInput(_("A report can have only one finding for each question."))
    verify_numbers(content)
    cited: list[ProvisionSpec] = []
    for finding in content.findings:
        with _about(f"{finding.question} {finding.label}"):
            cited += _verify_finding(finding, article, pinned)
    for doubt in content.doubts:  # the rest is checked when it becomes a finding
        _verify_evidence(doubt.evidence, article)
    for hint in content.hints:
        _verify_evidence(hint.evidence, article)
    for dropped in content.dropped:
        _verify_evidence(dropped.evidence, article)
    for item in content.dismissed:
        _verify_dismissal(item, content)
    for box in OF_REPORT.values():
        if text := box.text(content):
            with _about(str(box.label)):
                check_prose(text, sources=(article.title, article.body), provisions=cited)
                if box.name in ("headline", "verdict"):
                    _verify_own_words(text, content, article)


def is_verified(content: Content, article: Text) -> bool:
    try:
        verify(content, article)
    except BadInput:
        return False
    return True


def verify_quotations(content: Content, article: Text, pinned: Pinned = pinned_provision) -> None:
    """The part of `verify` that holds for good. A code added later changes what prose may name."""
    sources, cited = (article.title, article.body), []
    for finding in content.findings:
        provisions = _verify_copied(finding, article, pinned)
        for text in finding.texts:
            check_quotations(text, sources=sources, provisions=provisions)
        cited += provisions
    for box in OF_REPORT.values():
        check_quotations(box.text(content), sources=sources, provisions=cited)


def verify_note(note: str, article: Text, *versions: Content) -> None:
    """A correction's note may also quote and cite the report, as it was and as it will be."""
    findings = [finding for content in versions for finding in content.findings]
    sources = [article.title, article.body, *(content.summary for content in versions)]
    sources += [text for finding in findings for text in (finding.label, *finding.texts)]
    sources += [box.text(content) for content in versions for box in OF_REPORT.values()]
    cited = [_verify_citation(citation) for finding in findings for citation in finding.citations]
    check_prose(without_statutes(note), sources=sources, provisions=cited)


@contextmanager
def _about(name: str) -> Iterator[None]:
    """Says where the refused text stands."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from error


def _verify_own_words(text: str, content: Content, article: Text) -> None:
    """What is shared under our name must not spread the headline that it faults."""
    is_faulted = any(e.field == "title" for finding in content.findings for e in finding.evidence)
    if is_faulted and repeats(text, article.title):
        raise BadInput(_("This repeats the headline that a finding faults. Use your own words."))


def _verify_dismissal(item: Dismissed, content: Content) -> None:
    name = f"{item.finding.question} {item.finding.label}"
    if not item.reason:
        advice = _("Say why this finding is dismissed.")
        raise BadInput(f"{name}: {advice}")
    label = item.finding.label
    if any(label in finding.label for finding in content.findings):
        return
    if label in content.assessment:
        raise BadInput(
            _("The overall assessment still names the dismissed finding “%(label)s”.")
            % {"label": label}
        )
    if label in content.headline or label in content.verdict:
        raise BadInput(
            _("Our headline or verdict still names the dismissed finding “%(label)s”.")
            % {"label": label}
        )


def _verify_finding(finding: Finding, article: Text, pinned: Pinned) -> list[ProvisionSpec]:
    if not finding.explanation:
        raise BadInput(_("A finding needs an explanation."))
    if not finding.evidence:
        raise BadInput(_("A finding needs evidence from the article."))
    if not finding.citations:
        raise BadInput(_("A finding needs a provision as its grounds."))
    provisions = _verify_copied(finding, article, pinned)
    sources = (article.title, article.body)
    for box in OF_FINDING.values():
        with _about(str(box.label)):
            # One question at a time, so that a quotation can't open in one and close in the next.
            for text in finding.discussion if box.name == "discussion" else [box.text(finding)]:
                if text:
                    check_prose(text, sources=sources, provisions=provisions)
    if finding.rewrite:
        with _about(str(OF_FINDING["rewrite"].label)):
            check_facts(finding.rewrite, sources)
    return provisions


def _verify_copied(finding: Finding, article: Text, pinned: Pinned) -> list[ProvisionSpec]:
    _verify_evidence(finding.evidence, article)
    if finding.compared_with:
        _verify_comparison(finding.compared_with)
    return [_verify_citation(citation, pinned) for citation in finding.citations]


def _verify_evidence(evidence: Iterable[Evidence], article: Text) -> None:
    for piece in evidence:
        source = getattr(article, piece.field)
        inside = 0 <= piece.start < piece.end <= len(source)
        if not inside or not piece.text.strip() or source[piece.start : piece.end] != piece.text:
            raise BadInput(
                _("The evidence at %(start)d–%(end)d isn't a passage of the article.")
                % {"start": piece.start, "end": piece.end}
            )


def _verify_comparison(comparison: Comparison) -> None:
    other = ArticleVersion.objects.filter(pk=comparison.version, title=comparison.title).first()
    if other is None or not (comparison.text in other.body or comparison.text == other.title):
        raise BadInput(_("The passage shown for comparison isn't in the stored article."))


def _verify_citation(citation: Citation, pinned: Pinned = pinned_provision) -> ProvisionSpec:
    provision = pinned(citation.version)
    if provision is None or cite(provision) != citation:
        raise BadInput(
            _("The citation of %(label)s differs from the stored provision.")
            % {"label": citation.label}
        )
    return provision
