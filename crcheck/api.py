"""What every API view shares."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.response import Response
from rest_framework.views import exception_handler

from crcheck.errors import Refusal


class Strict(serializers.Serializer[Any]):
    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        # Ignoring a key in silence would let a caller believe that it was saved.
        if unknown := sorted(set(self.initial_data) - set(self.fields)):
            raise serializers.ValidationError(
                _("These can't be edited: %(keys)s. Send only %(known)s.")
                % {"keys": ", ".join(unknown), "known": ", ".join(self.fields)}
            )
        return attrs


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    """Answer a service's refusal with its own message."""
    if isinstance(error, Refusal):
        return Response({"detail": str(error)}, status=error.http_status)
    return exception_handler(error, context)
