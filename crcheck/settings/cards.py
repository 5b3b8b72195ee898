"""Card news. docs/configuration.md explains each."""

from crcheck.settings.environment import env, positive

CRCHECK_CARD_LIFETIME_HOURS = positive("CRCHECK_CARD_LIFETIME_HOURS", int, 24)
CRCHECK_CARD_FONT = env.str("CRCHECK_CARD_FONT", "").strip()
CRCHECK_CARD_QR_HOSTS = [h.strip().lower() for h in env.list("CRCHECK_CARD_QR_HOSTS", default=[])]
