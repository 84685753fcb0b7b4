# make run    builds the lab and serves it          make test   runs every test and linter
# make build  leaves the static site in dist/       make bench  times the lab against its peers
# make package leaves it in an archive              make notices refreshes THIRD_PARTY.md
# QUICK=1 skips the slow optimisations while you work on the interface.

TOOLCHAIN := $(realpath .)/.toolchain
export PATH := $(TOOLCHAIN)/compilers/bin:$(realpath .)/node_modules/.bin:$(PATH)
export EM_BINARYEN_ROOT := $(TOOLCHAIN)/binaryen
export EMCC_LOCAL_PORTS := sdl2=$(TOOLCHAIN)/sources/sdl2
export PLAYWRIGHT_BROWSERS_PATH := $(TOOLCHAIN)/browsers
# Through env, so that every version of make looks commands up on the PATH above.
SHELL := /usr/bin/env bash
.SHELLFLAGS := -o pipefail -c

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PORT ?= 8000
WASM := build/wasm$(if $(QUICK),-quick)
NATIVE := build/native
# MODULE=nn narrows test-native and test-wasm to one folder, JOURNEY=gates test-browser to one file, FILES=… tidy.
NUMERIC := base model math data nn optim engine
JOURNEY ?= *
CXX_FILES = $(shell find src tests -name node_modules -prune -o \( -name '*.cpp' -o -name '*.h' \) -print)
FILES ?= $(filter %.cpp,$(CXX_FILES))
RUN_CTEST = ctest --output-on-failure --no-tests=error -j $(JOBS) --test-dir

.PHONY: run build package notices setup test test-native test-wasm test-browser lint tidy format clean
.NOTPARALLEL:

run: build
	@node web/tools/serve.ts $(PORT)

setup:
	@.setup/install compilers binaryen headers sources packages

$(WASM)/build.ninja: | setup
	emcmake cmake -B $(WASM) -G Ninja -DTHETALAB_QUICK=$(if $(QUICK),ON,OFF) --log-level=WARNING

$(NATIVE)/build.ninja: | setup
	CC=gcc CXX=g++ cmake -B $(NATIVE) -G Ninja -DTHETALAB_SANITIZE=ON --log-level=WARNING

build: $(WASM)/build.ninja
	cmake --build $(WASM) -j $(JOBS)
	node web/tools/build.ts $(WASM)

package: build
	rm -rf build/package && mkdir build/package && cp -R dist build/package/thetalab
	tar -czf thetalab-$$(node -p 'require("./package.json").version').tar.gz -C build/package thetalab

notices: setup
	node web/tools/notices.ts

test: test-native test-wasm test-browser lint

# The interface's tests read the site's fonts and lessons.
test-native: $(NATIVE)/build.ninja $(if $(filter ui,$(or $(MODULE),ui)),build)
	cmake --build $(NATIVE) -j $(JOBS) --target $(if $(MODULE),test_$(MODULE),tests)
	$(RUN_CTEST) $(NATIVE) $(if $(MODULE),-R '^$(MODULE)$$')

test-wasm: $(WASM)/build.ninja
	cmake --build $(WASM) -j $(JOBS) --target $(addprefix test_,$(or $(MODULE),$(NUMERIC)))
	$(RUN_CTEST) $(WASM) -R "^($$(tr ' ' '|' <<<'$(or $(MODULE),$(NUMERIC))'))$$"

test-browser: build
	@.setup/install browser $(if $(filter * firefox,$(JOURNEY)),firefox)
	node --test --test-concurrency=1 --test-timeout=600000 'tests/browser/$(JOURNEY).test.js'

lint: tidy
	@clang-format --dry-run --Werror $(CXX_FILES)
	biome ci --error-on-warnings
	tsc
	tsc --project web/src/offline

# Every file is checked as wasm, the one target for which all of them build.
tidy: $(WASM)/build.ninja
	@.setup/install tidy
	@embuilder build sdl2 2>/dev/null
	@sysroot=$$(em-config CACHE)/sysroot; printf '%s\n' $(FILES) | xargs -P $(JOBS) -I{} \
	  $(TOOLCHAIN)/tidy/bin/clang-tidy --quiet {} -- -resource-dir $$(clang -print-resource-dir) \
	  -std=c++23 --target=wasm32-unknown-emscripten --sysroot=$$sysroot -fwasm-exceptions -msimd128 -Isrc -Itests --embed-dir=shaders \
	  $(addprefix -isystem ,$$sysroot/include/SDL2 $$sysroot/include/compat $(addprefix $(TOOLCHAIN)/,\
	  headers/include headers/include/eigen3 sources/imgui sources/imgui/backends sources/zlib)) \
	  2>&1 | { grep -v ' generated\.$$' || true; }

format: setup
	@clang-format -i $(CXX_FILES)
	biome check --write

clean:
	rm -rf build dist

include $(wildcard tests/*/targets.mk src/platform/*/targets.mk)
