# Each target sets up what it needs in .venv, and does so again when pyproject.toml changes.
PYTHON ?= python3
BIN := .venv/bin
# The tests start the arcade hundreds of times, and each start would compile it anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play serve test test-windows check docs pictures bench clean

play: .venv/for-play
	@trap : INT; $(BIN)/arcade $(ARGS) || [ $$? = 130 ] # Ctrl-C is a way to leave, not an error

serve: .venv/for-serve
	@trap : INT; $(BIN)/arcade serve $(ARGS) || [ $$? = 130 ]

test: .venv/for-test
	$(BIN)/pytest -n auto $(ARGS)

test-windows: .venv/for-play
	tools/windows.sh $(ARGS)

check: .venv/for-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/for-dev
	$(BIN)/pdoc --output-directory build/api arcade arcade.files arcade.headless arcade.testing

pictures: .venv/for-dev
	$(BIN)/python -m tools.pictures

bench: .venv/for-dev
	$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf .venv build dist

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("The arcade needs Python 3.11 or later. Name one, as in: make play PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/for-play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/for-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
