# Each target sets up what it needs in .venv, and does so again when pyproject.toml changes.
PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := tools/javascript/node_modules/.bin
# The tests start the arcade hundreds of times, and each start would compile it anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play serve test test-windows check check-page docs pictures bench clean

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

check-page: $(NODE_BIN)
	$(NODE_BIN)/eslint --config tools/javascript/eslint.config.js arcade/server/static
	$(NODE_BIN)/tsc --project tools/javascript

docs: .venv/for-dev
	$(BIN)/pdoc --output-directory build/api arcade arcade.files arcade.headless arcade.testing

pictures: .venv/for-dev
	$(BIN)/python -m tools.pictures

bench: .venv/for-dev
	$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf .venv build dist

$(NODE_BIN): tools/javascript/package.json
	npm install --prefix tools/javascript --no-package-lock --no-audit --no-fund --loglevel error
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("The arcade needs Python 3.11 or later. Name one, as in: make play PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/for-play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/for-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
