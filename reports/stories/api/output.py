"""A story as JSON. A field is private until it's listed here."""

from typing import Any

from rest_framework import serializers as s

from reports.claims.models.statements import StatementType
from reports.publishing.serializers import (
    EvidenceSerializer,
    HistoryEntrySerializer,
    PageSerializer,
    words,
)
from reports.stories import labels
from reports.stories.measures import MEASURES
from reports.stories.models import Story
from reports.stories.public.page import StoryPage
from reports.stories.verification import wording_faults


class StoryLineSerializer(s.Serializer[Any]):
    text = s.CharField()
    sources = words(help_text="Without any, the line needs checking (확인 필요).")


class StoryQuoteSerializer(EvidenceSerializer):
    source = s.CharField()  # type: ignore[assignment]


class StorySourceSerializer(s.Serializer[Any]):
    id = s.CharField()
    outlet = s.CharField()
    domain = s.CharField()
    title = s.CharField()
    byline = s.CharField()
    url = s.CharField()
    published = s.DateTimeField(allow_null=True)


class StoryStateSerializer(s.Serializer[Any]):
    as_of = s.DateField()
    progress = s.ChoiceField(list(labels.PROGRESS))
    stage = s.ChoiceField(list(labels.STAGES), allow_null=True, help_text="Of a legal matter.")
    asks_cause = s.BooleanField(help_text="Then a null `cause` means under investigation.")
    cause = StoryLineSerializer(allow_null=True)
    grounds = StoryLineSerializer(allow_null=True)


class StoryStatementSerializer(s.Serializer[Any]):
    type = s.ChoiceField(StatementType.choices)
    speaker = s.CharField(allow_blank=True, default="")
    quote: s.Field[Any, Any, Any, Any] = StoryQuoteSerializer()


class StoryMomentSerializer(s.Serializer[Any]):
    day = s.DateField(allow_null=True)
    line = StoryLineSerializer()
    parties = words(default=list)


class StoryPartySerializer(s.Serializer[Any]):
    name = s.CharField()
    kind = s.ChoiceField(list(labels.PARTY_KINDS))
    sources = words()


class StoryEmphasisSerializer(s.Serializer[Any]):
    outlet = s.CharField(allow_blank=True)
    sources = words()
    stressed = words()
    omitted = words()


class StoryAccountSerializer(s.Serializer[Any]):
    value = s.CharField()
    quotes = StoryQuoteSerializer(many=True)


class StoryDisagreementSerializer(s.Serializer[Any]):
    about = s.CharField()
    accounts = StoryAccountSerializer(many=True)


class StoryFigureSerializer(s.Serializer[Any]):
    about = s.ChoiceField(list(MEASURES))
    value = s.CharField(help_text="As its sentence writes it.")
    quote: s.Field[Any, Any, Any, Any] = StoryQuoteSerializer()


class StoryTallySerializer(StoryDisagreementSerializer):
    earlier = StoryAccountSerializer(many=True, help_text="From before the figure moved.")
    differs = s.BooleanField(help_text="Then it is among `disagreements` too.")


class StoryVoicesSerializer(s.Serializer[Any]):
    source = s.CharField()  # type: ignore[assignment]
    named = words()
    unnamed = words()


class StoryFaultSerializer(s.Serializer[Any]):
    where = s.CharField()
    words = s.CharField()
    message = s.CharField()


class StorySentenceSerializer(s.Serializer[Any]):
    name = s.CharField(help_text="Such as S1-3: its source and number. The headline is 0.")
    text = s.CharField()


class StoryChangeSerializer(s.Serializer[Any]):
    date = s.DateTimeField()
    kind = s.CharField(help_text="status, grounds, verdict, sources_added or sources_removed")
    text = s.CharField()
    grounds = s.CharField()
    url = s.CharField(help_text="The path of a verdict's check; else empty.")


class StoryPastSerializer(s.Serializer[Any]):
    changes = StoryChangeSerializer(many=True, help_text="The newest first.")
    history = HistoryEntrySerializer(many=True, help_text="Approvals and hidings, oldest first.")


class StorySerializer(PageSerializer):
    engine = s.CharField(source="content.engine")
    state = StoryStateSerializer(source="content.state")
    summary = StoryLineSerializer(source="content.summary", many=True)
    explainer = StoryLineSerializer(source="content.explainer", many=True)
    statements = StoryStatementSerializer(source="content.statements", many=True)
    timeline = StoryMomentSerializer(source="content.timeline", many=True)
    parties = StoryPartySerializer(source="content.parties", many=True)
    emphases = StoryEmphasisSerializer(source="content.emphases", many=True)
    disagreements = StoryDisagreementSerializer(many=True)
    tallies = StoryTallySerializer(many=True, help_text="Each outlet's latest figures.")
    voices = StoryVoicesSerializer(source="content.voices", many=True)
    sources = StorySourceSerializer(source="content.sources", many=True)
    diversity = s.SerializerMethodField(
        help_text="1 minus the largest share of sources held by one domain."
    )
    notices = words(source="content.notices")

    group = s.IntegerField(required=False, help_text="Desk only.")
    figures = StoryFigureSerializer(many=True, required=False, help_text="Desk only.")
    set_aside = s.ListField(child=s.IntegerField(), required=False, help_text="Desk only.")
    faults = StoryFaultSerializer(many=True, required=False, help_text="Desk only. Block approval.")

    def get_diversity(self, page: StoryPage) -> float:
        return round(page.diversity, 3)

    def private(self, document: Story) -> dict[str, Any]:
        return super().private(document) | {
            "group": document.group_id,
            "figures": document.content.figures,
            "set_aside": document.content.set_aside,
            "faults": wording_faults(document.content),
        }
