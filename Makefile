# A thin front for CMake. Only demo, test, lint and bench install anything, and only what is missing.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
MAKEFLAGS += --no-print-directory
CTEST = ctest --output-on-failure --no-tests=error -j $(JOBS)

.PHONY: all demo test test-long test-sanitize test-threads lint format bench clean

all:
	@cmake --preset release --log-level=WARNING $(CMAKE_FLAGS) >/dev/null
	@cmake --build build -j $(JOBS) --target wend-command

demo:
	@scripts/install-packages build
	@$(MAKE) all
	@scripts/demo build/wend

test:
	@scripts/install-packages build test
	@cmake --preset release -DWEND_TESTS=ON $(CMAKE_FLAGS)
	@cmake --build build -j $(JOBS)
	@$(CTEST) --test-dir build

# Every small map, and many more random ones.
test-long:
	@WEND_TEST_LONG=1 $(MAKE) test

test-sanitize:
	@cmake --preset sanitize $(CMAKE_FLAGS)
	@cmake --build build/sanitize -j $(JOBS)
	@$(CTEST) --test-dir build/sanitize

test-threads:
	@cmake --preset threads $(CMAKE_FLAGS)
	@cmake --build build/threads -j $(JOBS) --target thread-tests
	@$(CTEST) --test-dir build/threads -R threads

lint:
	@scripts/install-packages build test lint
	@cmake --preset release -DWEND_TESTS=ON $(CMAKE_FLAGS) >/dev/null
	@scripts/lint

format:
	@git ls-files -z --cached --others --exclude-standard '*.c' '*.h' '*.cpp' | xargs -0 clang-format -i

# SUITES picks some of them; BENCH_FLAGS goes to bench/compare.py.
bench:
	@scripts/install-packages build bench $(if $(filter --peers,$(BENCH_FLAGS)),peers)
	@$(MAKE) all
	@python3 -B bench/compare.py --wend build/wend $(BENCH_FLAGS) $(SUITES)

clean:
	rm -rf build
