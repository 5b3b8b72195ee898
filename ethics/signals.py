"""How an amendment reaches the apps that point at provisions, which this one can't import."""

from django.dispatch import Signal

# Asked for a preview. Each receiver returns {provision id: [a name for each link to it]}.
links_wanted = Signal()

# Sent inside the import's transaction with `moves`: {provision id: the Provision that now holds
# its rule, or None when the rule is gone and its number went to another}, and `returns`: for each
# such rule that comes back, (its last version, the change that dropped it, its Provision now).
provisions_moved = Signal()
