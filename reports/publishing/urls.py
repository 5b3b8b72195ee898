from typing import Any

from django.urls import URLPattern, path, register_converter
from django.urls.converters import IntConverter
from django.utils.module_loading import import_string
from django.views.decorators.http import require_safe
from rest_framework.routers import SimpleRouter

from crcheck.pagecache.pages import always_fresh
from reports.publishing import views
from reports.publishing.feed import PageFeed
from reports.publishing.kinds import KINDS, Download
from reports.publishing.sitemaps import sitemap


class IdConverter(IntConverter):
    regex = "[0-9]{1,18}"  # A longer number could overflow the database's integers.


register_converter(IdConverter, "id")


def public(route: str, view: Any, name: str, **values: Any) -> URLPattern:
    return path(route, require_safe(always_fresh(view)), values, name)


api = SimpleRouter()
urlpatterns = [
    public("sitemap.xml", sitemap, "sitemap"),
    public("sitemap-<slug:section>.xml", sitemap, "sitemap-section"),
]
for kind in KINDS.values():
    api.register(kind.route, import_string(kind.api).of(kind), basename=kind.name)
    folder = kind.folder or kind.route
    urlpatterns += [
        public(f"{folder}/", views.page_list, kind.route, kind=kind),
        public(f"{folder}/feed/", PageFeed(kind), kind.feed_route),
        public(f"{folder}/<id:pk>/", views.page, kind.name, kind=kind),
    ]
    for file in (Download("json", "json/", views.as_json), *kind.downloads):
        route, name = f"{folder}/<id:pk>/{file.route}", f"{kind.name}-{file.name}"
        urlpatterns.append(public(route, views.download, name, kind=kind, file=file))
