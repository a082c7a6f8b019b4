CONFIGURATION ?= release
PREFIX ?= /usr/local
DIST ?= .build/dist
FUZZ_SEED ?= 1
# Debug information takes a large part of a release build's time, and an install strips it.
DEBUG_INFO ?= $(if $(filter release,$(CONFIGURATION)),-debug-info-format none)
# With more jobs than cores, no module waits while another links. Debug builds, and so the tests, keep the
# checks for overlapping access.
SPEED = --jobs $(shell expr 2 + $$(getconf _NPROCESSORS_ONLN)) $(if $(filter release,$(CONFIGURATION)),-Xswiftc -enforce-exclusivity=unchecked)
export CARTE_QUICK_COMPILE = 1
CARTE = .build/$(CONFIGURATION)/carte
# The tests are built in a folder of their own, since SwiftPM locks the one that it builds in.
SWIFT_TEST = swift test --scratch-path .build/tests
PYTHON = .tools/python/bin
LINTERS = .tools/linters

ifeq ($(shell uname),Darwin)
export CPATH := $(shell brew --prefix)/include
export LIBRARY_PATH := $(shell brew --prefix)/lib
else
# The default linker warns about a function inside the static Foundation; the toolchain's own is quiet, and faster.
LINKING = --static-swift-stdlib -Xswiftc -use-ld=lld
# These leave less to load at each start. Relocations are packed only where the C library knows that form.
LINKING += -Xlinker --no-export-dynamic -Xlinker --icf=safe
LINKING += $(shell grep -qs GLIBC_ABI_DT_RELR /lib/*/libc.so.6 && echo -Xlinker -z -Xlinker pack-relative-relocs)
# Where the tarball has its libraries.
LINKING += -Xlinker -rpath -Xlinker '$$ORIGIN/../lib/carte'
endif

.PHONY: site build install dist test quick fuzz bench test-tools lint format clean

site: build
	$(CARTE) generate

build:
	@.ci/install build
	swift build --configuration $(CONFIGURATION) $(SPEED) $(DEBUG_INFO) $(LINKING) --product carte

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -s $(CARTE) "$(DESTDIR)$(PREFIX)/bin/carte"
	.ci/note-source "$(DESTDIR)$(PREFIX)"

dist: build
	.ci/package $(CARTE) "$(DIST)"

# Each compile leaves a core idle for much of its time, so both run beside the linters.
test:
	@.ci/install build quick
	$(MAKE) --jobs 3 lint build quick
	CARTE=$(CARTE) $(PYTHON)/pytest Tests

quick:
	@.ci/install build quick
	$(SWIFT_TEST) -Xswiftc -warnings-as-errors
	node --test Tests/Scripts/*.test.mjs

# Over a million inputs in all; the parsers that read a whole menu for each get fewer. Another FUZZ_SEED gives others.
fuzz: test-tools
	FUZZ_RUNS=400000 FUZZ_SEED=$(FUZZ_SEED) node --test Tests/Scripts/link.test.mjs
	FUZZ_RUNS=200000 FUZZ_SEED=$(FUZZ_SEED) $(SWIFT_TEST) --filter 'FuzzTests/(prices|hours|dates|orderLinks)'
	FUZZ_RUNS=20000 FUZZ_SEED=$(FUZZ_SEED) $(SWIFT_TEST) --filter 'FuzzTests/(json|markdownMenus|tables|freeText|worksheets|zips|otherPeoplesFiles|documents)'

bench: build
	@.ci/install test bench
	$(PYTHON)/python Tests/Benchmarks/compare.py --carte $(CARTE) --hugo .tools/hugo/bin/hugo $(CASES)

test-tools:
	@.ci/install build test

lint: test-tools
	swift format lint --strict --parallel --recursive Package.swift Sources templates Tests
	PATH="$(CURDIR)/$(LINTERS)/bin:$$PATH" biome ci --error-on-warnings .
	PATH="$(CURDIR)/$(LINTERS)/bin:$$PATH" CONDA_PREFIX="$(CURDIR)/$(LINTERS)" tsc --project .ci/tsconfig.json
	$(PYTHON)/ruff check .
	$(PYTHON)/ruff format --check .

format: test-tools
	swift format --in-place --parallel --recursive Package.swift Sources templates Tests
	PATH="$(CURDIR)/$(LINTERS)/bin:$$PATH" biome check --write .
	$(PYTHON)/ruff format .
	$(PYTHON)/ruff check --fix .

clean:
	rm -rf .build .tools
