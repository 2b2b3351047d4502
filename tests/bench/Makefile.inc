# A benchmark is a program or a Python script that prints rows of the table: see table.py.
# `make bench ONLY="games start"` runs some of them.
.PHONY: bench
bench: all test-plugins/stamp $(BENCHMARKS)
	@$(AM_TESTS_ENVIRONMENT) $(PYTHON) -B '$(abs_srcdir)/tests/bench/table.py' \
		--log bench.log --only '$(ONLY)' $(BENCHMARKS)
CLEANFILES += bench.log

EXTRA_DIST += \
	tests/bench/camera.py \
	tests/bench/circuit.py \
	tests/bench/games.py \
	tests/bench/renderer.py \
	tests/bench/rig.py \
	tests/bench/runtime.py \
	tests/bench/start.py \
	tests/bench/table.py \
	tests/plugins/delays.h
END_TO_END_TESTS += tests/e2e/bench_table.py

check_LTLIBRARIES += tests/plugins/drummer.la
tests_plugins_drummer_la_LDFLAGS = $(TEST_MODULE_FLAGS)

EXTRA_PROGRAMS += tests/bench/wake
BENCHMARKS += tests/bench/runtime.py tests/bench/wake

if HAVE_GSTREAMER
BENCHMARKS += tests/bench/camera.py
check_LTLIBRARIES += tests/plugins/timed_source.la
tests_plugins_timed_source_la_CPPFLAGS = $(AM_CPPFLAGS) $(GSTREAMER_CFLAGS)
tests_plugins_timed_source_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_timed_source_la_LIBADD = $(KIT_GSTREAMER) $(KIT)
endif

if HAVE_VULKAN
BENCHMARKS += tests/bench/start.py tests/bench/games.py tests/bench/circuit.py \
	tests/bench/renderer.py
endif
