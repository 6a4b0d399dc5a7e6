# make demo [PROMPT="…"]   generate a world in demo/, render its walk to demo.wav, and open it if there is a display
# make test                run the tests
# make lint                run ruff, mypy and import-linter

PYTHON ?= python3
BIN := .venv/bin
export PYTHON

# The prompt reaches the program through the environment, so that neither make nor the shell reads it as code.
unexport PROMPT
export DEMO_PROMPT := $(or $(value PROMPT),a fountain in a town square, pigeons, a church bell)

.PHONY: demo test lint

demo: .venv/product
	$(BIN)/audible-world generate -o demo -- "$$DEMO_PROMPT"
	$(BIN)/audible-world render demo -o demo.wav
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" = Darwin ]; then $(BIN)/audible-world view demo; \
	else echo "There is no display for the viewer. Look at demo/overview.png, and play demo.wav on headphones."; fi

test: .venv/everything
	$(BIN)/python -m pytest

lint: .venv/everything
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/product: pyproject.toml | system-packages
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -e .
	touch $@

.venv/everything: pyproject.toml | test-packages
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install torch==2.13.0
	$(BIN)/python -m pip install -e ".[models,dev,benchmarks]"
	touch $@ .venv/product

.PHONY: system-packages test-packages

system-packages:
	@sh scripts/install-system-packages core viewer

test-packages:
	@sh scripts/install-system-packages core viewer tests
