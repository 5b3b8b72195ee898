"""What the API accepts. These check shapes; the services check the rest."""

from typing import Any

from rest_framework import serializers as s

from crcheck.api import Strict
from crcheck.engines import ENGINES
from reports.publishing.serializers import words
from reports.review.assignments import LONGEST_NOTE
from reports.review.serializers import StepSerializer
from reports.stories.api import output
from reports.stories.models import Group

_QUOTE = "A sentence's name, such as S1-3; or a quotation of this story, unchanged."


class StoryRequestSerializer(Strict):
    group = s.PrimaryKeyRelatedField(queryset=Group.objects.all(), pk_field=s.IntegerField())
    engine = s.ChoiceField(list(ENGINES), required=False, help_text="By default, the site's.")


class NewStatementSerializer(output.StoryStatementSerializer):
    quote = s.JSONField(help_text=_QUOTE)


class NewFigureSerializer(output.StoryFigureSerializer):
    quote = s.JSONField(help_text=_QUOTE)


class NewAccountSerializer(s.Serializer[Any]):
    value = s.CharField()
    quotes = s.ListField(child=s.JSONField(help_text=_QUOTE))


class NewDisagreementSerializer(s.Serializer[Any]):
    about = s.CharField()
    accounts = NewAccountSerializer(many=True)


class StoryEditSerializer(Strict, StepSerializer):
    """Each part that is given replaces the story's, whole."""

    title = s.CharField(required=False)
    state = output.StoryStateSerializer(required=False)
    summary = output.StoryLineSerializer(many=True, required=False)
    explainer = output.StoryLineSerializer(many=True, required=False)
    statements = NewStatementSerializer(many=True, required=False)
    timeline = output.StoryMomentSerializer(many=True, required=False)
    parties = output.StoryPartySerializer(many=True, required=False)
    emphases = output.StoryEmphasisSerializer(many=True, required=False)
    disagreements = NewDisagreementSerializer(many=True, required=False)
    figures = NewFigureSerializer(many=True, required=False)
    voices = output.StoryVoicesSerializer(many=True, required=False)
    masked = words(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        parts = super().validate(attrs)
        step = {name: parts.pop(name) for name in parts.keys() & {"revision", "reason"}}
        return {**step, "parts": parts}


class StoryAsideSerializer(Strict, StepSerializer):
    source = s.CharField()  # type: ignore[assignment]
    reason = s.CharField(max_length=LONGEST_NOTE)


class StoryRestoreSerializer(Strict, StepSerializer):
    article = s.IntegerField(help_text="One of the story's `set_aside`.")
