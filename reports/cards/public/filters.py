import django_filters as filters

from reports.cards.content import DeckType
from reports.publishing.filters import PageFilter


class DeckFilter(PageFilter):
    type = filters.ChoiceFilter(choices=DeckType.choices)
    source = filters.NumberFilter(field_name="source_id", min_value=1, max_value=2**63 - 1)
