"""What the API gives: the readers' keys for everyone, and more for the desk."""

from typing import Any

from rest_framework import serializers as s

from reports.claims import labels
from reports.claims.models import Check
from reports.claims.weighing.weigh import weigh
from reports.publishing.serializers import (
    CreditSerializer,
    PageSerializer,
    words,
)


class LineSerializer(s.Serializer[Any]):
    text = s.CharField()
    sources = s.ListField(child=s.CharField())


class CitedSourceSerializer(s.Serializer[Any]):
    id = s.CharField()
    tier = s.ChoiceField(list(labels.TIERS))
    kind = s.ChoiceField(list(labels.KINDS))
    title = s.CharField()
    publisher = s.CharField()
    byline = s.CharField()
    url = s.CharField()
    published = s.DateField(allow_null=True)
    retrieved = s.DateField()
    excerpt = s.CharField(source="text", help_text="For readers, ● stands for a masked character.")
    stance = s.ChoiceField(list(labels.STANCES), allow_null=True)
    notes = s.ListField(child=s.CharField())


class CountsSerializer(s.Serializer[Any]):
    searches = s.IntegerField()
    sources = s.IntegerField()
    independent = s.IntegerField()
    top_tier = s.IntegerField()


class OpenPointSerializer(s.Serializer[Any]):
    code = s.CharField()
    text = s.CharField()


class PastVerdictSerializer(s.Serializer[Any]):
    date = s.DateTimeField()
    verdict = s.ChoiceField(list(labels.VERDICTS), allow_null=True, help_text="Null: lifted.")
    editor = s.CharField()
    note = s.CharField(help_text="The correction's note.")
    reworded = s.BooleanField(help_text="It was about an earlier wording of the claim.")


class CheckedClaimSerializer(s.Serializer[Any]):
    id = s.CharField()
    text = s.CharField()
    type = s.ChoiceField(list(labels.CLAIM_TYPES))
    speaker = s.CharField()
    verdict = s.ChoiceField(list(labels.VERDICTS), allow_null=True)
    verdict_label = s.CharField()
    lifted = s.BooleanField(source="is_lifted", help_text="An editor took the verdict back.")
    note = s.CharField(source="ruling.note", allow_null=True)
    ruled_by = s.CharField(source="ruling.editor", allow_null=True)
    ruled_at = s.DateTimeField(source="ruling.at", allow_null=True)
    evidence_label = s.CharField(source="strength")
    evidence_side = s.CharField(
        source="leading",
        allow_null=True,
        help_text="The side that the label rates, whatever the verdict: `supports` or `refutes`.",
    )
    conclusion = LineSerializer(allow_null=True)
    caveat = s.CharField(help_text="How the ruling stands to sources that don't settle the claim.")
    cross_check = s.CharField(help_text="The outcome in words, only where no verdict stands.")
    sentences = LineSerializer(many=True)
    sources = CitedSourceSerializer(source="evidence", many=True)
    unverified = OpenPointSerializer(many=True)
    counts = CountsSerializer()
    verdict_history = PastVerdictSerializer(source="history", many=True)


class BrokenWeighingRuleSerializer(OpenPointSerializer):
    next_step = s.CharField()


class WeighingSerializer(s.Serializer[Any]):
    claim = s.CharField(source="claim.id")
    outcome = s.ChoiceField(list(labels.OUTCOMES))
    leading = s.CharField(allow_null=True, help_text="supports or refutes")
    agreement = s.IntegerField(source="percent", allow_null=True, help_text="In percent.")
    score = s.IntegerField()
    broken = BrokenWeighingRuleSerializer(many=True)
    allowed_verdicts = s.ListField(source="allowed", child=s.ChoiceField(list(labels.VERDICTS)))


class CheckSerializer(PageSerializer):
    as_of = s.DateField(allow_null=True, help_text="The last day of research.")
    engine = s.CharField()
    effort = s.ChoiceField(list(labels.EFFORTS))
    article = CreditSerializer(allow_null=True)
    claims = CheckedClaimSerializer(many=True)
    notices = words(source="limits")
    content = s.DictField(required=False, help_text="Desk only. The revision as it is stored.")
    weighing = WeighingSerializer(many=True, required=False, help_text="Desk only.")

    def private(self, document: Check) -> dict[str, Any]:
        content = document.content
        weighing = [weigh(content, claim.id) for claim in content.pack.claims]
        return super().private(document) | {"content": content.to_json(), "weighing": weighing}


class BrokenPlanRuleSerializer(s.Serializer[Any]):
    rule = s.CharField()
    message = s.CharField()
    next_step = s.CharField()


class CoverageSerializer(s.Serializer[Any]):
    claim = s.CharField(source="claim.id")
    requirements = s.ListField(child=s.CharField())
    items = s.IntegerField()
    missing = s.ListField(child=s.CharField(), help_text="Evidence types that no item asks for.")
    sources = s.DictField(child=s.IntegerField(), help_text="Independent ones, by T1, T2 and T3.")
    needed = s.IntegerField()


class BudgetUseSerializer(s.Serializer[Any]):
    stage = s.CharField()
    queries = s.IntegerField()
    query_budget = s.IntegerField()
    sources = s.IntegerField()
    source_budget = s.IntegerField()
    failed = s.IntegerField()


class PlanReviewSerializer(s.Serializer[Any]):
    broken = BrokenPlanRuleSerializer(many=True, help_text="These block collection.")
    coverage = CoverageSerializer(many=True)
    over_specified = s.ListField(child=s.CharField())
    under_specified = s.ListField(child=s.CharField())
    tier_problems = s.ListField(child=s.CharField())
    budgets = BudgetUseSerializer(many=True)


class SnapshotSerializer(s.Serializer[Any]):
    id = s.CharField(help_text="The source's.")
    text = s.CharField()
    tier_reason = s.CharField(help_text="Why the source has its tier.")


class MessageSerializer(s.Serializer[Any]):
    text = s.CharField()
