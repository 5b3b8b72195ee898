from django.contrib import admin
from django.urls import include, path
from django.views.decorators.csrf import csrf_exempt
from django.views.i18n import set_language
from rest_framework.routers import SimpleRouter

from crcheck.health import healthz
from crcheck.history import urls as history
from crcheck.newsroom.views import logo
from criteria import api as criteria_api
from ethics import api as ethics_api
from reports.audits.public import urls as audits
from reports.audits.replies import urls as replies
from reports.claims.statements import urls as statements
from reports.operations.metrics import metrics
from reports.publishing import urls as publishing
from reports.review import urls as review
from reports.review.requests import urls as requests
from reports.stories.grouping import urls as groups

api = SimpleRouter()
api.register("criteria", criteria_api.CriterionViewSet)
api.register("codes", ethics_api.CodeViewSet)
api.register("provisions", ethics_api.ProvisionViewSet)

# Each brings its pages and an `api` router of its own.
PARTS = (publishing, audits, replies, review, requests, history, statements, groups)
for part in PARTS:
    api.registry += part.api.registry

urlpatterns = [
    *(path("", include(part)) for part in PARTS),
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
