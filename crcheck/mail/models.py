from django.db import models

from crcheck.plain_model import PlainModel


class Letter(PlainModel):
    """An e-mail that hasn't gone out yet. It holds an address, so it is deleted once sent."""

    topic = models.CharField(max_length=100, db_index=True)
    to = models.EmailField()
    subject = models.TextField()
    body = models.TextField()
