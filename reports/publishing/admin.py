"""A kind whose app has no admin of its own gets the plain one."""

from django.contrib import admin
from django.utils.module_loading import module_has_submodule

from reports.publishing.desk import KindAdmin
from reports.publishing.kinds import KINDS

for kind in KINDS.values():
    if not module_has_submodule(kind.model._meta.app_config.module, "admin"):
        admin.site.register(kind.model, KindAdmin)
