# make run | public [SIZE=smoke|quick|full] [MODEL=NAME]    make test    make lab    make docs    make export
PYTHON ?= python3
VENV ?= .venv
READY := $(VENV)/.ready

QUARTO := $(shell command -v quarto)
ifeq ($(QUARTO),)
CONDA := $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
QUARTO_NEEDED := $(VENV)/quarto
QUARTO := $(CONDA) run --prefix $(abspath $(QUARTO_NEEDED)) quarto
endif

export PATH := $(abspath $(VENV))/bin:$(PATH)
export DVC_NO_ANALYTICS := 1
ifdef SIZE
export PERSONARL_SIZE := $(SIZE)
endif
ifdef MODEL
export PERSONARL_MODEL := $(MODEL)
endif

.PHONY: run public test lint lab docs export

# DVC cannot see SIZE or MODEL. Resolving the parameters first shows it what they changed.
run: $(READY)
	@$(VENV)/bin/personarl stage params build/generated
	$(VENV)/bin/dvc repro
	@echo "Report: build/generated/reports/index.html"

public: $(READY)
	$(VENV)/bin/personarl data fetch
	@$(VENV)/bin/personarl stage params build/public
	$(VENV)/bin/dvc repro pipelines/public/dvc.yaml
	@echo "Report: build/public/reports/index.html"

test: lint
	OMP_NUM_THREADS=1 $(VENV)/bin/nbdev-test --n-workers 2
	OMP_NUM_THREADS=1 $(VENV)/bin/pytest --numprocesses 2 --dist loadfile

lint: $(READY)
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports
	$(VENV)/bin/pytest -q tests/test_export.py

export: $(READY)
	$(VENV)/bin/ruff format nbs
	$(VENV)/bin/nbdev-export
	$(VENV)/bin/personarl write-dvc dvc.yaml

lab: $(READY)
	$(VENV)/bin/jupyter lab nbs/index.ipynb

# nbdev prepares the notebooks. They and the manual keep their places, so that links between them hold.
# We call its function because its command, nbdev-proc-nbs, tries to install Quarto as root.
docs: $(READY) $(QUARTO_NEEDED)
	rm -rf build/docs _proc
	$(VENV)/bin/python -c 'from nbdev.serve import proc_nbs; proc_nbs(skip_folder_re="^([_.]|reports)")'
	mkdir -p build/docs
	mv _proc build/docs/nbs
	cp -R docs examples build/docs
	mv build/docs/docs/_quarto.yml build/docs
	$(QUARTO) render build/docs
	@echo "Site: build/docs/site/index.html"

$(VENV)/quarto:
	@test -n "$(CONDA)" || { echo "make docs needs quarto, or micromamba, mamba or conda to install it" >&2; exit 2; }
	$(CONDA) create --yes --prefix $(abspath $@) --channel conda-forge --override-channels quarto

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or newer is needed; set PYTHON=" if sys.version_info < (3, 11) else 0)'
	test -x $(VENV)/bin/pip || $(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --constraint constraints.txt --editable ".[dev]"
	touch $@
