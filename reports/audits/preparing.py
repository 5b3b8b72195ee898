"""An engine's content, made ready to be stored as a draft."""

from crcheck.korean.private_names import private_names
from reports.audits.content import Content, Finding
from reports.audits.findings import Text
from reports.audits.headlines import with_composed
from reports.audits.verification import is_verified
from reports.audits.wording import OF_FINDING, OF_REPORT


def prepared(content: Content, article: Text) -> Content:
    """With private people's names masked, and without wording that would be refused."""
    others = [f.compared_with for f in (*content.findings, *content.doubts) if f.compared_with]
    names = private_names(article.title, article.body)
    names += [name for other in others for name in private_names(other.title, other.text)]
    masked = tuple(dict.fromkeys([*content.masked, *names]))
    content = without_refused(content.model_copy(update={"masked": masked}), article)
    return with_composed(content, article)


def without_refused(content: Content, article: Text) -> Content:
    """One bad line of a machine's costs that line, and not the whole draft."""
    if is_verified(content, article):
        return content
    findings = tuple(_without_refused(finding, content, article) for finding in content.findings)
    bare = content.model_copy(update={"findings": findings, **dict.fromkeys(OF_REPORT, "")})
    kept = {
        name: getattr(content, name)
        for name in OF_REPORT
        if is_verified(bare.model_copy(update={name: getattr(content, name)}), article)
    }
    return bare.model_copy(update=kept)


def _without_refused(finding: Finding, content: Content, article: Text) -> Finding:
    empty = {name: Finding.model_fields[name].default for name in OF_FINDING}
    del empty["explanation"]  # a finding can't do without it

    def passes(name: str) -> bool:
        alone = finding.model_copy(update=empty | {name: getattr(finding, name)})
        report = Content(engine=content.engine, question_count=0, findings=(alone,))
        return is_verified(report, article)

    return finding.model_copy(update={name: empty[name] for name in empty if not passes(name)})
