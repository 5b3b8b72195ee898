"""An admin for rows that only workers and services write."""

from typing import TypeVar

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest

_Model = TypeVar("_Model", bound=Model)


class ReadOnlyAdmin(admin.ModelAdmin[_Model]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: _Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: _Model | None = None) -> bool:
        return False
