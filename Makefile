PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint schemas bench

play: .venv/play-ready
	@$(BIN)/barsoom $(ARGS)

test: .venv/dev-ready
	$(BIN)/pytest -q -n auto

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/barsoom check

schemas: .venv/dev-ready
	$(BIN)/python -c "import pathlib, solo.packs.schemas as s; s.write_schemas(pathlib.Path('docs/schemas'))"

bench: .venv/dev-ready
	$(BIN)/python -m tests.bench $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/play-ready: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[docx]'
	@$(BIN)/python -m compileall -q solo
	@touch $@

.venv/dev-ready: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[dev]'
	@$(BIN)/python -m compileall -q solo
	@touch $@ .venv/play-ready
