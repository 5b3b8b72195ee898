"""What waits for whom, over every kind of document."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Case, Q, When
from django.utils import timezone

from reports.review import roles
from reports.review.models import D, Document, DocumentQuerySet


def waiting_for(user: User) -> DocumentQuerySet[Document]:
    """The user's own first, then nobody's; within each, by priority and then by age."""
    mine_first = Case(When(assignee=user, then=0), default=1)
    return open_to(user, Document.objects.all()).order_by(mine_first, "-priority", "pk")


def open_to(user: User, documents: DocumentQuerySet[D]) -> DocumentQuerySet[D]:
    """Those that wait, and not only for someone else."""
    if not user.has_perm(roles.EDIT):
        return documents.none()
    mine = Q(assignee=user)
    free = Q(assignee=None) | Q(assignee__in=User.objects.filter(is_active=False))
    if not user.has_perm(roles.DECIDE):
        # What they edited last, or an editor approved, needs a decision rather than more editing.
        free &= Q(first_approval=None) & ~Q(latest__user=user)
    elif settings.CRCHECK_SECOND_APPROVAL:
        free &= ~Q(first_approval__user=user)
    # Inside a CASE, so that SQLite starts from the few that wait, not from all that nobody has.
    return documents.waiting().filter(Case(When(mine | free, then=True), default=False))


def overdue_hides() -> DocumentQuerySet[Document]:
    """Hidden for longer than allowed. They stay hidden until an editor shows or withdraws them."""
    limit = timezone.now() - timedelta(days=settings.CRCHECK_HIDE_DAYS)
    return Document.objects.filter(hidden_at__lt=limit).order_by("hidden_at")
