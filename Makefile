# Needs only Python 3.11+ and make, except where a target says otherwise.
# Pass options with ARGS: `make run ARGS="--port 8080"`, `make test ARGS=--postgres`.

PYTHON ?= $(shell for p in python3 python3.11 python3.12 python3.13 python3.14 python; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
BIN := .venv/bin
INSTALLED := .venv/.installed
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--generate-hashes --no-header

# Without bytecode, every command would compile the project anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: setup run test lint lock messages

setup: $(INSTALLED)

run: $(INSTALLED)
	$(BIN)/crcheck serve --samples $(ARGS)

test: $(INSTALLED)
	$(BIN)/python -m slipcover --out coverage.txt -m pytest -n auto --dist loadgroup $(ARGS)
	@awk 'END { print "Coverage: " $$NF "% of " $$2 " lines. Each file is in coverage.txt." }' coverage.txt

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/crcheck makemigrations --check --dry-run --settings tests.settings

# Needs uv. The image installs the second file: the same versions, without development tools.
lock:
	$(COMPILE) --extra dev --output-file requirements.lock $(ARGS)
	$(COMPILE) --constraint requirements.lock --no-annotate --output-file requirements-prod.lock

# Needs GNU gettext. Run it, translate what is new in django.po, and run it again.
messages: $(INSTALLED)
	$(BIN)/crcheck makemessages --locale ko --no-obsolete --no-location --no-wrap \
		--ignore tests --ignore data --ignore docs --ignore dist
	$(BIN)/crcheck compilemessages --locale ko --ignore .venv

$(INSTALLED): requirements.lock pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --require-hashes -r requirements.lock
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e .
	$(BIN)/python -m compileall -q crcheck criteria ethics reports
	@touch $@

$(BIN)/pip:
	$(if $(PYTHON),,$(error Python 3.11 or newer was not found. Install it, or pass PYTHON=/path/to/python))
	$(PYTHON) -m venv .venv
