"""Words for the codes that a check stores. Each table is in the order that forms show it."""

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

Labels = dict[str, StrOrPromise]

VERDICTS: Labels = {
    "confirmed": pgettext_lazy("verdict", "Confirmed"),
    "mostly_true": pgettext_lazy("verdict", "Mostly true"),
    "partly_true": pgettext_lazy("verdict", "Partly true"),
    "supported": pgettext_lazy("verdict", "Supported by evidence"),
    "disputed": pgettext_lazy("verdict", "Disputed"),
    "unverified": pgettext_lazy("verdict", "Unverified"),
    "insufficient": pgettext_lazy("verdict", "Insufficient evidence"),
    "false": pgettext_lazy("verdict", "False"),
    "outdated": pgettext_lazy("verdict", "No longer so"),
    "forecast": pgettext_lazy("verdict", "Forecast"),
    "prediction": pgettext_lazy("verdict", "Prediction"),
}
LIFTED = pgettext_lazy("verdict", "Verdict lifted")
# What the cross-check came to. None of them reads like a verdict.
OUTCOMES: Labels = {
    "confirmed": pgettext_lazy("cross-check", "Cross-check passed"),
    "likely": pgettext_lazy("cross-check", "Highly probable"),
    "insufficient": pgettext_lazy("cross-check", "Not verified enough"),
    "withheld": pgettext_lazy("cross-check", "Judgement withheld"),
}
STRENGTHS: Labels = {
    "very_strong": pgettext_lazy("evidence strength", "Very strong evidence"),
    "strong": pgettext_lazy("evidence strength", "Strong evidence"),
    "limited": pgettext_lazy("evidence strength", "Limited evidence"),
    "weak": pgettext_lazy("evidence strength", "Weak evidence"),
    "none": pgettext_lazy("evidence strength", "Can't be established"),
}
# In place of "none" beside a verdict that says what holds, which that label would gainsay.
VERY_WEAK = pgettext_lazy("evidence strength", "Very weak evidence")
# What a strength is about: the leading side, whatever the verdict.
RATED_SIDES: Labels = {
    "supports": pgettext_lazy("evidence strength", "Sources for the claim"),
    "refutes": pgettext_lazy("evidence strength", "Sources against the claim"),
}
NO_RATED_SIDE = pgettext_lazy("evidence strength", "Sources, with neither side in the lead")
SCORE_PARTS: Labels = {
    "directness": pgettext_lazy("evidence strength", "Directness"),
    "corroboration": pgettext_lazy("evidence strength", "Independent corroboration"),
    "primary_record": pgettext_lazy("evidence strength", "Primary record"),
    "recency": pgettext_lazy("evidence strength", "Recency"),
    "conflict": pgettext_lazy("evidence strength", "Conflict"),
}
TIERS: Labels = {
    "S": pgettext_lazy("tier", "S · Research and standards"),
    "A": pgettext_lazy("tier", "A · Official records"),
    "B": pgettext_lazy("tier", "B · Press and specialist bodies"),
    "C": pgettext_lazy("tier", "C · Unvetted material"),
}
RANKS = {"S": "T1", "A": "T1", "B": "T2", "C": "T3"}  # a tier, as a research plan names it
KINDS: Labels = {
    "study": pgettext_lazy("source kind", "Study"),
    "preprint": pgettext_lazy("source kind", "Preprint, not peer-reviewed"),
    "standard": pgettext_lazy("source kind", "Standard"),
    "statute": pgettext_lazy("source kind", "Statute"),
    "ruling": pgettext_lazy("source kind", "Court ruling"),
    "record": pgettext_lazy("source kind", "Official record"),
    "statistics": pgettext_lazy("source kind", "Statistics"),
    "announcement": pgettext_lazy("source kind", "Official announcement"),
    "news": pgettext_lazy("source kind", "News report"),
    "other": pgettext_lazy("source kind", "Other"),
}
STANCES: Labels = {
    "supports": pgettext_lazy("stance", "Supports"),
    "refutes": pgettext_lazy("stance", "Refutes"),
    "neutral": pgettext_lazy("stance", "Takes no side"),
}
UNREAD = pgettext_lazy("stance", "Not read yet")
STANCE_BY: Labels = {
    "machine": pgettext_lazy("stance", "Read by the machine"),
    "editor": pgettext_lazy("stance", "Read at the desk"),
}
# Why a source isn't counted.
EXCLUSIONS: Labels = {
    "set_aside": pgettext_lazy("source", "Set aside"),
    "undated": pgettext_lazy("source", "Undated"),
    "unattributed": pgettext_lazy("source", "Unattributed"),
    "reposted": pgettext_lazy("source", "Merely reposted"),
    "constraint": pgettext_lazy("source", "Breaks a constraint"),
}
EFFORTS: Labels = {
    "narrow": pgettext_lazy("effort", "Narrow"),
    "standard": pgettext_lazy("effort", "Standard"),
    "broad": pgettext_lazy("effort", "Broad"),
}
PROVIDERS: Labels = {
    "archive": pgettext_lazy("provider", "Our archive"),
    "searxng": "SearXNG",
    "claude": pgettext_lazy("provider", "Claude's web search"),
    "editor": pgettext_lazy("provider", "Added at the desk"),
}
STAGES: Labels = {
    "seed": pgettext_lazy("search", "First sweep"),
    "followup": pgettext_lazy("search", "Follow-up"),
}
PURPOSES: Labels = {
    "broad": pgettext_lazy("search", "Overview"),
    "pivotal": pgettext_lazy("search", "Pivotal point"),
    "opposite": pgettext_lazy("search", "Opposite view"),
    "latest": pgettext_lazy("search", "Latest state"),
}
CLAIM_TYPES: Labels = {
    "fact": pgettext_lazy("claim type", "Fact"),
    "trend": pgettext_lazy("claim type", "Trend"),
    "causal": pgettext_lazy("claim type", "Cause"),
    "policy": pgettext_lazy("claim type", "Policy"),
    "forecast": pgettext_lazy("claim type", "Forecast"),
}
EVIDENCE_TYPES: Labels = {
    "fact": pgettext_lazy("evidence type", "Facts"),
    "stats": pgettext_lazy("evidence type", "Statistics"),
    "mechanism": pgettext_lazy("evidence type", "Mechanism"),
}


def verdict_label(verdict: str | None) -> str:
    """Of a ruling, which has no verdict once that is lifted."""
    return str(VERDICTS[verdict] if verdict else LIFTED)
