"""Writes that must not be lost because the database was restarting or locked."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

from django.db import InterfaceError, OperationalError, connection

from crcheck import disk

logger = logging.getLogger(__name__)

GIVE_UP_SECONDS = 300
PAUSE_SECONDS = 0.5

Value = TypeVar("Value")


def with_db_retry(write: Callable[[], Value]) -> Value:
    """Repeat `write` until the database takes it. It must be safe to repeat after a commit."""
    give_up_at, warned = time.monotonic() + GIVE_UP_SECONDS, False
    while True:
        try:
            return write()
        except (InterfaceError, OperationalError) as error:
            # A surrounding transaction is lost with its connection.
            if connection.in_atomic_block or time.monotonic() > give_up_at:
                raise
            if not warned:
                cause = "the disk is full" if disk.is_full(error) else error
                logger.warning("Waiting for the database: %s", cause)
                warned = True
            connection.close()
            time.sleep(PAUSE_SECONDS)
