"""Pages, the API and their protection."""

from csp.constants import NONE, SELF

from crcheck.settings.environment import ASSETS_DIR, env, positive

ROOT_URLCONF = "crcheck.urls"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("CRCHECK_ALLOWED_HOSTS", default=[])]
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"

CRCHECK_HTTPS = env.bool("CRCHECK_HTTPS", False)
if CRCHECK_HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    # The container's health check and Prometheus ask from behind the proxy.
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
    SECURE_HSTS_SECONDS = positive("CRCHECK_HSTS_DAYS", int, 180) * 24 * 3600
    # These ask for HSTS on subdomains and for preloading. Both bind other sites of the newsroom's
    # domain to HTTPS, and are hard to undo, so they are for its owner to set at the proxy.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "crcheck.middleware.refuse_nul",
    "crcheck.newsroom.identity.read_once",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "crcheck.unsaved.acknowledge_saves",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

AUTHENTICATION_BACKENDS = ["crcheck.lockout.Backend", "django.contrib.auth.backends.ModelBackend"]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
# Served from where they lie, so no install needs a collectstatic step.
WHITENOISE_USE_FINDERS = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

# Room for the longest article that we accept, percent-encoded, so that a longer one meets our
# own message rather than a bare 400.
DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * 1024 * 1024

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "rest_framework.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": [
        "crcheck.api_parsers.JSONParser",
        "rest_framework.parsers.FormParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "rest_framework.pagination.PageNumberPagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_THROTTLE_CLASSES": ["crcheck.throttles.ApiThrottle"],
    "EXCEPTION_HANDLER": "crcheck.api.handle_exception",
    "PAGE_SIZE": 20,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "CR-Check API",
    "VERSION": "1",
    "DESCRIPTION": (
        "Anyone may read published reports and checks, the criteria and the ethics codes. "
        "Everything else takes the header `Authorization: Token …`. A caller over the rate limit "
        "gets 429 and `Retry-After`."
    ),
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    # Several models have a field called "status" or "kind", each with choices of its own.
    "ENUM_NAME_OVERRIDES": {
        "ClaimType": "reports.claims.labels.CLAIM_TYPES",
        "DeckType": "reports.cards.content.DeckType",
        "DocumentStatus": "reports.review.models.Status",
        "FindingSeverity": "reports.audits.content.SEVERITY_ORDER",
        "RequestKind": "reports.review.models.requests.Kind",
        "RequestState": "reports.review.models.requests.State",
        "SourceKind": "reports.claims.labels.KINDS",
        "StatementType": "reports.claims.models.statements.StatementType",
        "Verdict": "reports.claims.labels.VERDICTS",
    },
}
