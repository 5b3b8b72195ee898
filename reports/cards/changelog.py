from django.utils.translation import pgettext_lazy

from crcheck.desk import READ
from crcheck.history.log.sources import register
from reports.cards.models.schedule import Slot
from reports.cards.models.watchlist import WatchListReview

# Whoever may read the watch list may read when it was reviewed.
register(
    WatchListReview,
    permission="cards.view_watchedname",
    actions={"reviewed": pgettext_lazy("watch list", "Reviewed")},
)

register(Slot, permission=READ)
