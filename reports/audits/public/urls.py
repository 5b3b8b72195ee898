from django.urls import path
from django.views.decorators.http import require_safe
from rest_framework.routers import SimpleRouter

from crcheck.pagecache.pages import always_fresh
from reports.audits.public import feed, sitemaps, views

api = SimpleRouter()

urlpatterns = [
    path("", views.home, name="home"),
    path("reports/", views.report_list, name="reports"),
    path("reports/feed/", require_safe(always_fresh(feed.ReportFeed())), name="reports-feed"),
    path("outlets/", views.outlet_list, name="outlets"),
    path("outlets/<int:pk>/", views.outlet_page, name="outlet"),
    path("sitemap.xml", sitemaps.sitemap, name="sitemap"),
    path("sitemap-<slug:section>.xml", sitemaps.sitemap, name="sitemap-section"),
]
