"""A slide's credits in words."""

from django import template

from reports.cards.rendering import wording

register = template.Library()

register.filter("credit_origin", wording.origin)
register.simple_tag(wording.attribution, name="attribution")
