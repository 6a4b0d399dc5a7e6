# make demo [PROMPT="…"]   generate a world in demo/, render its walk to demo.wav, and open it if there is a display
# make test                run the quick tests
# make test-slow           run the others: those that take long, and those with real weights
# make test-all            run both
# make lint                run ruff, mypy and import-linter, and ESLint and tsc on the JavaScript

PYTHON ?= python3
BIN := .venv/bin
export PYTHON

# The prompt reaches the program through the environment, so that neither make nor the shell reads it as code.
unexport PROMPT
DEFAULT_PROMPT := a fountain in a town square, pigeons, a church bell
export DEMO_PROMPT := $(or $(value PROMPT),$(DEFAULT_PROMPT))

# Each test file stays in one process, so that its fixtures are made once.
PYTEST := NODE_PATH=$(CURDIR)/.venv/node_modules $(BIN)/python -m pytest --numprocesses 2 --dist loadfile

.PHONY: demo test test-slow test-all lint

demo: .venv/product
	$(BIN)/audible-world generate -o demo -- "$$DEMO_PROMPT"
	$(BIN)/audible-world render demo -o demo.wav
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" = Darwin ]; then $(BIN)/audible-world view demo; \
	else echo "There is no display for the viewer. Look at demo/overview.png, and play demo.wav on headphones."; fi

test: .venv/everything
	$(PYTEST) -m "not slow"

test-slow: .venv/everything .venv/node-packages
	$(PYTEST) -m slow

test-all: test test-slow

lint: .venv/everything .venv/node-packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	.venv/node_modules/.bin/eslint audible_world/export/web
	.venv/node_modules/.bin/tsc --project audible_world/export/web

.venv/product: pyproject.toml | system-packages
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -e .
	touch $@

.venv/everything: pyproject.toml | test-packages
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install torch==2.13.0
	$(BIN)/python -m pip install -e ".[models,formats,dev,benchmarks]"
	touch $@ .venv/product

# Only the lint and the slow tests need Node. three and iwer, a WebXR emulator, are for the tests of the exported page.
NODE_PACKAGES := gltf-validator@2.0.0-dev.3.10 eslint@9.39.5 @eslint/js@9.39.5 typescript@5.9.3 @types/webxr@0.5.24 \
	three@0.188.0 iwer@2.5.0

.venv/node-packages: Makefile | .venv/everything
	@command -v npm >/dev/null || sh scripts/install-system-packages node
	@command -v npm >/dev/null || { echo "The lint and the slow tests need Node 18.18 or later, with npm."; exit 1; }
	npm install --silent --no-save --prefix .venv $(NODE_PACKAGES)
	touch $@

.PHONY: system-packages test-packages

system-packages:
	@sh scripts/install-system-packages core viewer

test-packages:
	@sh scripts/install-system-packages core viewer tests
