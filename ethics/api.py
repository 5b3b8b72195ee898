"""The public, read-only API of the ethics codes."""

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers as s
from rest_framework import viewsets
from rest_framework.permissions import AllowAny

from ethics import browse
from ethics.lineage import moved_to
from ethics.models import Code, Edition, Provision


class CodeSerializer(s.ModelSerializer[Code]):
    id = s.CharField(source="key")
    provisions = s.IntegerField(source="provision_count")

    class Meta:
        model = Code
        fields = ["id", "name", "issuer", "provisions"]


class EditionSerializer(s.ModelSerializer[Edition]):
    class Meta:
        model = Edition
        fields = ["label", "date", "secondary", "unverified"]


class ProvisionSerializer(s.ModelSerializer[Provision]):
    id = s.CharField(source="key")
    code = s.CharField(source="code.key")
    text = s.CharField()
    verbatim = s.SerializerMethodField(help_text="False: `text` is our gist.")
    edition = EditionSerializer(allow_null=True)
    moved_to = s.SerializerMethodField(help_text="If retired: the id that its rule has now.")

    class Meta:
        model = Provision
        fields = [
            *("id", "code", "label", "article", "clause", "heading"),
            *("text", "verbatim", "gist", "edition", "retired", "moved_to"),
        ]

    def get_moved_to(self, provision: Provision) -> str | None:
        return now.key if (now := moved_to(provision)) else None

    def get_verbatim(self, provision: Provision) -> bool:
        return bool(provision.wording)


class CodeViewSet(viewsets.ReadOnlyModelViewSet[Code]):
    """The ethics codes that reports cite."""

    queryset = browse.codes()
    serializer_class = CodeSerializer
    permission_classes = [AllowAny]
    lookup_field = "key"


@extend_schema_view(
    list=extend_schema(parameters=[OpenApiParameter("q"), OpenApiParameter("code")])
)
class ProvisionViewSet(viewsets.ReadOnlyModelViewSet[Provision]):
    """Provisions in force. A retired one is still found by its id."""

    queryset = browse.all_provisions()
    serializer_class = ProvisionSerializer
    permission_classes = [AllowAny]
    lookup_field = "key"

    def get_queryset(self) -> QuerySet[Provision]:
        if self.action != "list":
            return super().get_queryset()
        asked = self.request.query_params
        return browse.find_provisions(query=asked.get("q", ""), code=asked.get("code", ""))
