"""Posting to a webhook."""

import time
from typing import Any

import httpx2
from django.utils.translation import gettext as _

from crcheck.net import addresses
from crcheck.net.client import MAX_SECONDS, user_agent
from crcheck.net.errors import PassingFailure
from crcheck.net.transport import PinnedTransport


def post_json(url: str, data: dict[str, Any]) -> None:
    """For an address from the settings, which may be private. Redirects aren't followed.

    No error repeats the address, since a webhook's path is its secret.
    """
    target = addresses.parse(url)
    deadline = time.monotonic() + MAX_SECONDS
    vetted = addresses.vet(target, timeout=MAX_SECONDS, trusted=True)
    # Discord's front door turns away a request that names no client.
    request = httpx2.Request("POST", target, json=data, headers={"User-Agent": user_agent()})
    try:
        with PinnedTransport(vetted, deadline=deadline) as transport:
            response = transport.handle_request(request)
    except httpx2.TransportError as error:
        raise PassingFailure(_("The webhook couldn't be reached.")) from error
    if not response.is_success:
        raise PassingFailure(_("The webhook answered with HTTP %d.") % response.status_code)
