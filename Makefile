PYTHON ?= python3
PORT ?= 8000
FUZZ_SECONDS ?= 300
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
INSTALL := $(PIP) install --constraint requirements.txt
PYTEST := $(BIN)/python -m pytest --numprocesses logical --maxprocesses 4 --dist loadgroup --max-worker-restart 0

# These files are touched after each installation, so make installs again when a pin changes.
SITE_TOOLS := .venv/.site-installed
ZENSICAL := .venv/.zensical-installed
DEV_TOOLS := .venv/.dev-installed
NPM_PACKAGES := node_modules/.installed

.PHONY: serve site site-zensical test test-slow test-browsers lint bench fuzz freeze browser links screenshot _node
# Two pips must not write to the environment at once, and pytest's summary comes last.
.NOTPARALLEL:

serve: $(NPM_PACKAGES) $(SITE_TOOLS)
	$(BIN)/kampfregeln serve --port $(PORT)

site: $(NPM_PACKAGES) $(SITE_TOOLS)
	$(BIN)/kampfregeln build --out site $(if $(SITE_URL),--site-url '$(SITE_URL)')

site-zensical: $(NPM_PACKAGES) $(ZENSICAL)
	$(BIN)/kampfregeln build --generator zensical --out site $(if $(SITE_URL),--site-url '$(SITE_URL)')

test: lint browser
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: browser $(NPM_PACKAGES)
	$(PYTEST) -m slow $(ARGS)

test-browsers: browser $(NPM_PACKAGES)
	$(BIN)/python -m tests.support.engines.install
	$(BIN)/python -m pytest tests/browser/engines $(ARGS)

lint: $(DEV_TOOLS) $(NPM_PACKAGES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc --project docs/assets/js
	node_modules/.bin/tsc --project docs/assets/js/worker

bench: browser $(NPM_PACKAGES)
	$(BIN)/python -m tests.bench $(ARGS)

fuzz: $(DEV_TOOLS)
	$(PIP) install --requirement tests/fuzz/requirements.txt
	for target in link dice import; do $(BIN)/python -m tests.fuzz $$target $(FUZZ_SECONDS) || exit; done

freeze: $(SITE_TOOLS)
	$(BIN)/python -m tests.support.freeze

links: $(SITE_TOOLS)
	$(BIN)/python -m tests.support.link_reference

screenshot: browser $(NPM_PACKAGES)
	$(BIN)/python -m tests.support.screenshot

browser: $(DEV_TOOLS)
	$(BIN)/python tests/support/browser.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

$(SITE_TOOLS): requirements.txt pyproject.toml | $(BIN)/pip
	$(INSTALL) editables hatchling
	$(INSTALL) --no-build-isolation --editable .
	@touch $@

$(ZENSICAL): $(SITE_TOOLS)
	$(INSTALL) zensical
	@touch $@

$(DEV_TOOLS): $(SITE_TOOLS)
	$(PIP) install --requirement requirements.txt
	@touch $@

_node:
	@command -v node >/dev/null && command -v npm >/dev/null || { echo "Install Node.js 18 or newer with npm: https://nodejs.org/" >&2; exit 1; }

$(NPM_PACKAGES): package.json package-lock.json | _node
	npm ci
	@touch $@
