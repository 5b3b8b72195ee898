"""The OpenAPI schema, and a page to read and try it in."""

from functools import cache
from typing import Any

from csp.decorators import csp_update
from django.conf import settings
from django.http import HttpResponse
from django.urls import path
from django.utils import translation
from django.views.generic import TemplateView
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request


class SchemaView(SpectacularAPIView):
    """The schema follows from the code alone, so a process makes each form of it once."""

    def _get_schema_response(self, request: Request) -> HttpResponse:
        renderer = request.accepted_renderer
        try:  # ?lang= may name any language
            language = translation.get_supported_language_variant(translation.get_language() or "")
        except LookupError:
            language = settings.LANGUAGE_CODE
        charset = f"; charset={renderer.charset}" if renderer.charset else ""
        name = self._get_filename(request, None)  # type: ignore[no-untyped-call]
        return HttpResponse(
            _rendered(renderer.format, language),
            content_type=f"{renderer.media_type}{charset}",
            headers={"Content-Disposition": f'inline; filename="{name}"'},
        )


@cache
def _rendered(form: str, language: str) -> bytes:
    renderer: Any = OpenApiJsonRenderer() if form == "json" else OpenApiYamlRenderer()
    with translation.override(language):
        schema = SchemaView.generator_class().get_schema(public=True)  # type: ignore[no-untyped-call]
        return bytes(renderer.render(schema, renderer.media_type, {}))


# Swagger UI's style sheet embeds its icons.
docs = csp_update({"img-src": ["'self'", "data:"]})(
    TemplateView.as_view(template_name="apidocs.html")
)

urlpatterns = [
    path("schema/", SchemaView.as_view(), name="api-schema"),
    path("docs/", docs, name="api-docs"),
]
