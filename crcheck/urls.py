from django.contrib import admin
from django.urls import include, path
from django.views.decorators.csrf import csrf_exempt
from django.views.i18n import set_language
from rest_framework.routers import SimpleRouter

from crcheck.health import healthz
from crcheck.history import urls as history
from crcheck.history.log.api import ChangeViewSet
from crcheck.newsroom.views import logo
from criteria import api as criteria_api
from ethics import api as ethics_api
from reports.audits.api.views import ArticleViewSet, JobViewSet
from reports.audits.complaints.api import ComplaintViewSet, OutcomeViewSet, RewordingViewSet
from reports.audits.public import urls as audits
from reports.audits.replies import urls as replies
from reports.audits.replies.api import AnswerViewSet, InvitationViewSet, StandingViewSet
from reports.claims.statements.api import StatementsViewSet
from reports.operations.metrics import metrics
from reports.publishing import urls as publishing
from reports.review.api import ColleagueViewSet, QueueViewSet
from reports.review.requests import urls as requests
from reports.review.requests.api import RequestViewSet
from reports.stories.grouping.api import GroupViewSet

admin.autodiscover()  # See DeskConfig.

api = SimpleRouter()
api.register("criteria", criteria_api.CriterionViewSet)
api.register("codes", ethics_api.CodeViewSet)
api.register("provisions", ethics_api.ProvisionViewSet)
api.register("articles", ArticleViewSet, basename="article")
api.register("jobs", JobViewSet)
api.register("reply-requests", InvitationViewSet, basename="reply-request")
api.register("reply-answers", AnswerViewSet, basename="reply-answer")
api.register("right-of-reply", StandingViewSet, basename="right-of-reply")
api.register("complaints", ComplaintViewSet, basename="complaint")
api.register("outcomes", OutcomeViewSet, basename="outcome")
api.register("rewordings", RewordingViewSet, basename="rewording")
api.register("requests", RequestViewSet, basename="request")
api.register("changes", ChangeViewSet, basename="change")
api.register("queue", QueueViewSet, basename="queue")
api.register("colleagues", ColleagueViewSet, basename="colleague")
api.register("statements", StatementsViewSet, basename="statements")
api.register("story-groups", GroupViewSet, basename="group")
api.registry += publishing.api.registry  # one for each kind of document

handler500 = "crcheck.server_errors.server_error"

urlpatterns = [
    *(path("", include(part)) for part in (publishing, audits, replies, requests, history)),
    path("", include("criteria.urls")),
    path("", include("ethics.urls")),
    # Another site could at worst switch a reader's language. A token would cost the page cache.
    path("i18n/setlang/", csrf_exempt(set_language), name="set_language"),
    path("admin/", admin.site.urls),
    path("api/v1/", include((api.urls, "api"))),
    path("api/", include("crcheck.apidocs")),
    path("logo.png", logo, name="newsroom-logo"),
    path("healthz", healthz, name="healthz"),
    path("metrics", metrics, name="metrics"),
]
