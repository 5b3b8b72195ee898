"""What the doctor, the dashboard and the watch say of the data folder's disk."""

from django.conf import settings
from django.utils.translation import gettext as _

from crcheck import disk


def warning(*, margin: float = 1) -> str:
    """Empty while there is enough space."""
    if not disk.has_room():
        return disk.full_message()
    limit = settings.CRCHECK_ALERT_DISK_MB
    if disk.free_megabytes() >= limit * margin:
        return ""
    return _("The disk has less than %d MB left. Once it is full, nothing can be saved.") % limit
