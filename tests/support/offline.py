"""The offline engine's draft of an article, unsaved. The starter library must be loaded."""

from criteria.library import load_library
from reports.articles.incoming import Incoming
from reports.audits.drafting import pipeline
from reports.audits.drafting.engines.rules import RulesEngine


def drafted(title, body):
    article = Incoming.from_fields({"title": title, "body": body})
    library, stages = load_library(), pipeline.Stages()
    return pipeline.audit(article, library=library, engine=RulesEngine(), stages=stages).content


def verdicts(title, body, *prefixes):
    """The findings' explanations, by question."""
    findings = drafted(title, body).findings
    return {f.question: f.explanation for f in findings if f.question.startswith(prefixes)}
