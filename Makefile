# A thin front for CMake. A target installs only the packages that it needs and that are missing.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
PREFIX ?= /usr/local
# The Python that sees the distribution's NumPy, SciPy and Dask.
SYSTEM_PYTHON ?= /usr/bin/python3
MAKEFLAGS += --no-print-directory
CTEST = ctest --output-on-failure --no-tests=error -j $(JOBS)

.PHONY: installable install uninstall package test-install
.PHONY: test-arm test-32 test-mutants coverage
.PHONY: all demo test test-long test-sanitize test-threads fuzz fuzz-quick lint format bench clean
.PHONY: js js-package test-js web test-web test-firefox
.PHONY: libraries test-compatibility renew-abi

all:
	@cmake --preset release --log-level=WARNING $(CMAKE_FLAGS) >/dev/null
	@cmake --build build -j $(JOBS) --target wend-command

installable: all
	@cmake --build build -j $(JOBS) --target wend-installable

install: installable
	@DESTDIR="$(DESTDIR)" cmake --install build --prefix "$(PREFIX)"

uninstall: installable
	@scripts/uninstall build "$(DESTDIR)$(PREFIX)"

# A .deb and a source archive, in build/packages.
package:
	@scripts/install-packages build package
	@$(MAKE) installable
	@cpack --config build/CPackConfig.cmake
	@scripts/source-archive build/packages

demo:
	@scripts/install-packages build
	@$(MAKE) all
	@scripts/demo build/wend

# The tests have a build of their own, with assertions, so that build/wend stays fast.
test:
	@scripts/install-packages build test languages
	@$(MAKE) all
	@cmake --preset test $(CMAKE_FLAGS)
	@cmake --build build/test -j $(JOBS)
	@$(CTEST) --test-dir build/test

# Every small map, and many more random ones.
test-long:
	@WEND_TEST_LONG=1 $(MAKE) test

test-sanitize:
	@scripts/install-packages build test
	@cmake --preset sanitize $(CMAKE_FLAGS)
	@cmake --build build/sanitize -j $(JOBS)
	@$(CTEST) --test-dir build/sanitize $(if $(SANITIZE_SKIPS),-E '$(SANITIZE_SKIPS)')

test-threads:
	@scripts/install-packages build test
	@cmake --preset threads $(CMAKE_FLAGS)
	@cmake --build build/threads -j $(JOBS) --target thread-tests
	@$(CTEST) --test-dir build/threads -R threads

# libwend on 64-bit ARM under an emulator, and on 32-bit x86: its tests, and then that it answers and
# draws exactly as it does on this machine.
test-arm: EMULATOR = qemu-aarch64
test-arm test-32: test-%:
	@scripts/install-packages library-tests $*
	@cmake --preset $* $(CMAKE_FLAGS)
	@cmake --build build/$* -j $(JOBS) --target all fingerprint
	@$(CTEST) --test-dir build/$* -E avx
	@cmake --preset library $(CMAKE_FLAGS) >/dev/null
	@cmake --build build/library -j $(JOBS) --target fingerprint
	build/library/tests/fingerprint >build/$*/expected.txt
	$(EMULATOR) build/$*/tests/fingerprint >build/$*/found.txt
	diff build/$*/expected.txt build/$*/found.txt

# Breaks each pruning rule and bound in turn. MUTANTS picks some, by words of their file or name.
test-mutants:
	@scripts/install-packages library-tests test
	@cmake --preset library $(CMAKE_FLAGS) >/dev/null
	@cmake --build build/library -j $(JOBS)
	@JOBS=$(JOBS) python3 -B tests/mutants/run.py build/library $(MUTANTS)

coverage:
	@scripts/install-packages build test
	@cmake --preset coverage $(CMAKE_FLAGS)
	@cmake --build build/coverage -j $(JOBS)
	@find build/coverage -name '*.gcda' -delete
	@$(CTEST) --test-dir build/coverage
	@python3 -B scripts/coverage.py build/coverage

# Installs wend in every way, outside the checkout, and tests the Python package as installed.
test-install:
	@scripts/install-packages build package install-tests
	@$(MAKE) installable
	@$(SYSTEM_PYTHON) -B tests/install/run.py

libraries:
	@scripts/install-packages build test compatibility
	@cmake --preset release -DWEND_PYTHON=ON $(CMAKE_FLAGS) >/dev/null
	@cmake --build build -j $(JOBS) --target wend-command wend-formats-shared wend-python

# See docs/compatibility.md.
test-compatibility: libraries
	@$(SYSTEM_PYTHON) -B -m unittest discover -v -s tests/compatibility

renew-abi: libraries
	@$(SYSTEM_PYTHON) -B tests/compatibility/abi.py

# Each of FUZZ_TARGETS, or of all, runs for FUZZ_SECONDS.
FUZZ_SECONDS ?= 300
fuzz:
	@scripts/install-packages build test fuzz
	@cmake --preset fuzz $(CMAKE_FLAGS)
	@cmake --build build/fuzz -j $(JOBS) --target fuzz-targets
	@fuzz/run $(FUZZ_SECONDS) $(FUZZ_TARGETS)

# So short a run would spend most of its time in the optimiser.
fuzz-quick:
	@$(MAKE) fuzz FUZZ_SECONDS=quick CMAKE_FLAGS="$(CMAKE_FLAGS) -DCMAKE_C_FLAGS_DEBUG=-g1"

# The npm package wend-grid, as build/wend-grid-VERSION.tgz.
js: js-package
	@cd build && npm pack --silent ./web/js/package

test-js: js
	@scripts/install-packages build browser
	@$(MAKE) all
	@js/tests/run

js-package: node_modules
	@scripts/install-packages web
	@js/check-tools
	@cmake --preset web --log-level=WARNING --no-warn-unused-cli $(CMAKE_FLAGS) >/dev/null
	@cmake --build build/web -j $(JOBS) --target wend-package

web: js-package
	@cmake --build build/web -j $(JOBS)
	@echo "Open build/web/wend.html in a browser."

WEB_TESTS = web/tests/together.js web/tests/*.test.js

test-web: web
	@scripts/install-packages build browser firefox
	@$(MAKE) all
	@node --test-reporter=spec $(WEB_TESTS)
	@WEND_BROWSER=firefox node --test-reporter=spec --test-only $(WEB_TESTS)

test-firefox: web
	@scripts/install-packages build firefox
	@$(MAKE) all
	@WEND_BROWSER=firefox node --test-reporter=spec $(WEB_TESTS)

node_modules: package-lock.json
	@scripts/install-packages node
	@npm ci --ignore-scripts
	@touch $@

# The package's types are made from the library's tables, so the type checker needs it built.
lint: js-package
	@scripts/install-packages build test lint
	@cmake --preset test $(CMAKE_FLAGS) >/dev/null
	@scripts/lint

format:
	@git ls-files -z --cached --others --exclude-standard '*.c' '*.h' '*.cpp' | xargs -0 clang-format -i

# SUITES picks some of them; BENCH_FLAGS goes to bench/compare.py.
bench: $(if $(filter javascript,$(or $(SUITES),javascript)),js-package)
	@scripts/install-packages build bench $(if $(filter --peers,$(BENCH_FLAGS)),peers)
	@$(MAKE) all
	@python3 -B bench/compare.py --wend build/wend $(BENCH_FLAGS) $(SUITES)

clean:
	rm -rf build
