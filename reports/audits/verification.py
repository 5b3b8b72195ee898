"""Runs before every save and every approval, whoever wrote the text."""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from ethics.citations import ProvisionSpec, pinned_provision
from reports.articles.models import ArticleVersion
from reports.audits.content import Citation, Comparison, Content, Dismissed, Evidence, Finding
from reports.audits.findings import Text, cite
from reports.publishing.prose import check_prose, check_quotations, without_statutes

Pinned = Callable[[int], ProvisionSpec | None]


def verify(content: Content, article: Text) -> None:
    questions = [finding.question for finding in content.findings]
    if len(set(questions)) != len(questions):
        raise BadInput(_("A report can have only one finding for each question."))
    cited: list[ProvisionSpec] = []
    for finding in content.findings:
        try:
            cited += _verify_finding(finding, article)
        except BadInput as error:
            raise BadInput(f"{finding.question} {finding.label}: {error}") from error
    for hint in content.hints:
        _verify_evidence(hint.evidence, article)
    for dropped in content.dropped:
        _verify_evidence(dropped.evidence, article)
    for item in content.dismissed:
        _verify_dismissal(item, content)
    if not content.assessment:
        return
    try:
        check_prose(content.assessment, sources=(article.title, article.body), provisions=cited)
    except BadInput as error:
        raise BadInput(f"{_('Overall assessment')}: {error}") from error


def verify_quotations(content: Content, article: Text, pinned: Pinned = pinned_provision) -> None:
    """The part of `verify` that holds for good. A code added later changes what prose may name."""
    sources, cited = (article.title, article.body), []
    for finding in content.findings:
        provisions = _verify_copied(finding, article, pinned)
        check_quotations(finding.explanation, sources=sources, provisions=provisions)
        cited += provisions
    check_quotations(content.assessment, sources=sources, provisions=cited)


def verify_note(note: str, article: Text, *versions: Content) -> None:
    """A correction's note may also quote and cite the report, as it was and as it will be."""
    findings = [finding for content in versions for finding in content.findings]
    sources = [article.title, article.body, *(content.summary for content in versions)]
    sources += [text for finding in findings for text in (finding.label, finding.explanation)]
    cited = [_verify_citation(citation) for finding in findings for citation in finding.citations]
    check_prose(without_statutes(note), sources=sources, provisions=cited)


def _verify_dismissal(item: Dismissed, content: Content) -> None:
    name = f"{item.finding.question} {item.finding.label}"
    if not item.reason:
        raise BadInput(f"{name}: {_('Say why this finding is dismissed.')}")
    label = item.finding.label
    if label in content.assessment and not any(label in f.label for f in content.findings):
        raise BadInput(
            _("The overall assessment still names the dismissed finding “%(label)s”.")
            % {"label": label}
        )


def _verify_finding(finding: Finding, article: Text) -> list[ProvisionSpec]:
    if not finding.explanation:
        raise BadInput(_("A finding needs an explanation."))
    if not finding.evidence:
        raise BadInput(_("A finding needs evidence from the article."))
    if not finding.citations:
        raise BadInput(_("A finding needs a provision as its grounds."))
    provisions = _verify_copied(finding, article, pinned_provision)
    check_prose(finding.explanation, sources=(article.title, article.body), provisions=provisions)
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
