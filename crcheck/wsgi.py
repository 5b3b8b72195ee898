"""The WSGI application: `gunicorn crcheck.wsgi`."""

import gc
import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "crcheck.settings")

application = get_wsgi_application()

# Loads every view now. The collector then leaves all that alone instead of pausing requests to
# walk it, and preloaded workers go on sharing its memory.
get_resolver().reverse_dict  # noqa: B018
gc.freeze()
gc.set_threshold(20_000)  # A request makes thousands of objects, and hardly any cycles.
