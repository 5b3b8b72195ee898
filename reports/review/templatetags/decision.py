from typing import Any

from django import template

from reports.review.models import Document

register = template.Library()


@register.inclusion_tag("review/desk/decision.html", takes_context=True)
def decision(context: template.Context, document: Document, lacks: str = "") -> dict[str, Any]:
    """For the form of a `KindAdmin`'s screen. `lacks` says why approval must wait."""
    form, first, can_edit = context["decision"], document.first_approval, context["can_edit"]
    boxes = {"note": can_edit and document.is_published, "reason": can_edit}
    typed = [form[name].value() for name, shown in boxes.items() if form.is_bound and not shown]
    if not can_edit:
        typed.append(context["shared_masks"]["typed"])
    return {
        **{name: context.get(name) for name in ("can_edit", "can_decide", "request")},
        "document": document,
        "form": form,
        "lacks": lacks,
        "asks": context.get("approval_template"),  # what a kind adds above the buttons
        "has_approved": document.awaits_second_approval and first and first.user == context["user"],
        "unplaced": [text for text in typed if text],  # typed into a box that is gone now
    }
