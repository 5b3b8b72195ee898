from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_POST

from crcheck.desk import Routes
from crcheck.errors import NotAllowed
from crcheck.history.admin import TrackedAdmin
from crcheck.history.views import staff_user
from reports.cards.entities.reminder import mark_reviewed
from reports.cards.models.watchlist import WatchedName


@admin.register(WatchedName)
class WatchedNameAdmin(TrackedAdmin[WatchedName]):
    list_display = ["name", "other_names", "grounds"]
    search_fields = ["name", "aliases"]
    change_list_template = "cards/watchlist/change_list.html"

    @admin.display(description=pgettext_lazy("watch list", "other names"))
    def other_names(self, entry: WatchedName) -> str:
        return " · ".join(entry.spellings[1:])

    def routes(self) -> Routes:
        return super().routes() | {"reviewed": ("reviewed/", require_POST(self.reviewed_view))}

    def reviewed_view(self, request: HttpRequest) -> HttpResponse:
        try:
            mark_reviewed(actor=staff_user(request))
        except NotAllowed as error:
            raise PermissionDenied from error
        self.message_user(request, _("Your review is in the change log."))
        return redirect("admin:cards_watchedname_changelist")
