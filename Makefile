# make run | public [SIZE=smoke|quick|full] [MODEL=NAME]    make test    make test-slow    make lab    make docs    make export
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

.PHONY: run public test test-slow lowest lint lab docs export

# An unpacked archive has no git, and DVC must be told so. Nor can it see SIZE or MODEL:
# resolving the parameters first shows it what they changed.
run: $(READY)
	@$(VENV)/bin/dvc config --local core.no_scm $(if $(wildcard .git),false,true)
	@$(VENV)/bin/python -m personarl stage params
	$(VENV)/bin/dvc repro

# The same stages, in a DVC project of their own, so that params.yaml and dvc.lock stay as they are.
public: $(READY)
	$(VENV)/bin/personarl data fetch
	$(VENV)/bin/personarl run --data data --out build/public --notebooks

PYTEST := OMP_NUM_THREADS=1 $(VENV)/bin/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

test: lint
	OMP_NUM_THREADS=1 $(VENV)/bin/nbdev-test --n-workers 2
	$(PYTEST) -m "not slow"

# Soak tests: kills, load, several ranks, real servers, and whole pipelines.
test-slow: $(READY)
	$(PYTEST) -m slow

# The smoke run, in a new environment that has each dependency at the lowest version that pyproject.toml allows.
lowest:
	rm -rf build/lowest
	$(PYTHON) -m venv build/lowest/venv
	grep -oE '"[a-z0-9-]+>=[0-9.]+' pyproject.toml | sed 's/"//; s/>=/==/' | grep -v hatchling > build/lowest/pins.txt
	build/lowest/venv/bin/pip install --constraint build/lowest/pins.txt ".[workspace,bench,faiss,trl]"
	cd build/lowest && venv/bin/personarl run --size smoke --out out

lint: $(READY)
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

export: $(READY)
	$(VENV)/bin/ruff format nbs
	$(VENV)/bin/nbdev-export

lab: $(READY)
	$(VENV)/bin/jupyter lab nbs/index.ipynb

# nbdev prepares the notebooks. They and the manual keep their places, so that links between them hold.
# We call its function because its command, nbdev-proc-nbs, tries to install Quarto as root.
docs: $(READY) $(QUARTO_NEEDED)
	rm -rf build/docs _proc
	$(VENV)/bin/python -c 'from nbdev.serve import proc_nbs; proc_nbs(skip_folder_re="^([_.]|reports)")'
	mkdir -p build/docs
	mv _proc build/docs/nbs
	cp -R docs recorded CHANGELOG.md build/docs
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
