# `make` builds content/ into out/, and needs only Go and make. `make help` lists the rest.

GO       ?= go
VERSION  ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
FUZZTIME ?= 60s
PACKAGES ?= ./...
PROGRAM  := .bin/zinedeck$(shell $(GO) env GOEXE)

# Static, and the same bytes wherever it is built. cmd/dist uses the same flags.
BUILD = CGO_ENABLED=0 $(GO) build -trimpath -buildvcs=false \
	-ldflags '-s -w -X zinedeck/cmd/zinedeck/internal/cli.release=$(VERSION)'

# The linter is installed outside go.mod, so that its dependencies are not ours.
LINT_VERSION := 2.15.0
LINTER       := .bin/golangci-lint-$(LINT_VERSION)/golangci-lint

ESLINT := .ci/eslint/node_modules/.bin/eslint

APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
APIDIFF         := .bin/apidiff-$(APIDIFF_VERSION)/apidiff
RELEASED_API    := .ci/released.api

.PHONY: all program preview edit archive install dist test lint api record-api verapdf windows fuzz bench limits readme-picture recipe-pictures clean help

all: program ## build content/ into out/; pass flags as ARGS='--paper a4'
	@$(PROGRAM) build $(ARGS)

program: ## compile .bin/zinedeck
	@$(BUILD) -o $(PROGRAM) ./cmd/zinedeck

preview: program ## show live pages in a browser
	@$(PROGRAM) preview --open

edit: program ## change the game in a browser
	@$(PROGRAM) edit --open

archive: program ## build content/archive/ into out/archive/
	@$(PROGRAM) -C content/archive build -o out/archive $(ARGS)

install: BINDIR ?= $(if $(PREFIX),$(PREFIX)/bin,$(or $(shell $(GO) env GOBIN),$(shell $(GO) env GOPATH)/bin))
install: ## install zinedeck in Go's bin folder, or in PREFIX/bin
	@$(BUILD) -o '$(DESTDIR)$(BINDIR)/' ./cmd/zinedeck
	@echo 'Installed zinedeck in $(DESTDIR)$(BINDIR)'
	@case ":$$PATH:" in *':$(BINDIR):'*) ;; *) echo 'Add that folder to your PATH to run it by name.' ;; esac

dist: ## write archives for Linux, macOS and Windows to out/dist/
	$(GO) run ./cmd/dist -version '$(VERSION)' -o out/dist

test: ## run the tests; those that need a missing outside program skip, unless CI=true
	$(GO) test -timeout 30m $(PACKAGES)

lint: $(LINTER) $(ESLINT) ## run golangci-lint, which includes go vet, on source and tests, and ESLint on scripts; needs npm
	$(LINTER) run --allow-parallel-runners ./...
	$(ESLINT) --config .ci/eslint/eslint.config.mjs assets/preview

$(ESLINT): .ci/eslint/package-lock.json
	npm ci --prefix .ci/eslint --ignore-scripts --no-audit --no-fund
	@touch $@

$(LINTER):
	@mkdir -p $(@D)
	@if [ "$$(golangci-lint version --short 2>/dev/null)" = $(LINT_VERSION) ]; then \
		cp "$$(command -v golangci-lint)" $@; \
	else \
		GOBIN='$(CURDIR)/$(@D)' $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION); \
	fi

api: $(APIDIFF) ## check that the exported Go API still serves code written against the release
	@set -e; breaks=$$($(APIDIFF) -m -incompatible $(RELEASED_API) zinedeck); \
	if [ -n "$$breaks" ]; then echo "$$breaks"; exit 1; fi

record-api: $(APIDIFF) ## describe the exported Go API as the released one
	$(APIDIFF) -m -w $(RELEASED_API) zinedeck

$(APIDIFF):
	GOBIN='$(CURDIR)/$(@D)' $(GO) install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

verapdf: program ## check out/zine.pdf against PDF/UA-1; needs verapdf
	$(PROGRAM) build zine
	verapdf -f ua1 --format text --verbose out/zine.pdf

windows: program ## build content/ and run tests as Windows does; needs Wine and MinGW
	.ci/wine .ci/windows $(PROGRAM)

fuzz: ## run each fuzz target of PACKAGES for FUZZTIME
	@set -e; for package in $$($(GO) list $(PACKAGES)); do \
		for target in $$($(GO) test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			echo "$$package $$target"; \
			$(GO) test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 5s $$package; \
		done; \
	done

bench: ## time zinedeck against Typst; needs typst
	$(GO) run ./cmd/bench

limits: ## measure the time and memory of each refusal past a stated limit
	$(GO) test -run '^$$' -bench '^BenchmarkRefusal$$' -benchtime 1x ./cmd/zinedeck

readme-picture: README_PAGE ?= 4
readme-picture: ## redraw assets/readme.png: the editor, open on page README_PAGE of content/; needs Chromium
	$(GO) run ./cmd/zinedeck/showcase readme content $(README_PAGE) assets/readme.png

recipe-pictures: ## redraw the pictures of assets/manual/recipes.md from its own lines
	$(GO) run ./cmd/zinedeck/showcase recipes assets/manual

clean: ## remove the compiled program and everything in out/
	rm -rf .bin
	find out -mindepth 1 -maxdepth 1 ! -name .gitignore -exec rm -rf {} +

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile
