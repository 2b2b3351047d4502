# The runtime's tests, and the plugins that they run.
check_LTLIBRARIES += tests/plugins/probe.la
tests_plugins_probe_la_SOURCES = tests/plugins/probe.c tests/plugins/reading.h
tests_plugins_probe_la_CPPFLAGS = $(TEST_CPPFLAGS)
tests_plugins_probe_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_probe_la_LIBADD = $(KIT)

check_LTLIBRARIES += tests/plugins/tally.la
tests_plugins_tally_la_CPPFLAGS = $(TEST_CPPFLAGS)
tests_plugins_tally_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_tally_la_LIBADD = $(KIT)

check_LTLIBRARIES += tests/plugins/sink.la
tests_plugins_sink_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_sink_la_LIBADD = $(KIT)

check_LTLIBRARIES += tests/plugins/scribe.la
tests_plugins_scribe_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_scribe_la_LIBADD = $(KIT)

check_LTLIBRARIES += tests/plugins/wrecker.la
tests_plugins_wrecker_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_wrecker_la_LIBADD = $(KIT)

check_LTLIBRARIES += tests/plugins/rogue.la
tests_plugins_rogue_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_rogue_la_LIBADD = $(KIT)

check_LTLIBRARIES += tests/plugins/latency.la
tests_plugins_latency_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_latency_la_LIBADD = $(KIT)

check_LTLIBRARIES += tests/plugins/doomed.la tests/plugins/future.la tests/plugins/stranger.la
tests_plugins_doomed_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_future_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_stranger_la_LDFLAGS = $(AM_LDFLAGS) -module -avoid-version -shared -rpath /nowhere

RUNTIME_TEST_PREPROCESS = $(TEST_CPPFLAGS) -I$(top_srcdir)/runtime
RUNTIME_TEST_LIBS = runtime/libruntime.la $(CMOCKA_LIBS) -lm

UNIT_TESTS += tests/unit/runtime_bus
tests_unit_runtime_bus_CPPFLAGS = $(RUNTIME_TEST_PREPROCESS)
tests_unit_runtime_bus_LDADD = $(RUNTIME_TEST_LIBS)

UNIT_TESTS += tests/unit/runtime_descriptor
tests_unit_runtime_descriptor_CPPFLAGS = $(RUNTIME_TEST_PREPROCESS)
tests_unit_runtime_descriptor_LDADD = $(RUNTIME_TEST_LIBS)

UNIT_TESTS += tests/unit/runtime_numbers
tests_unit_runtime_numbers_CPPFLAGS = $(RUNTIME_TEST_PREPROCESS)
tests_unit_runtime_numbers_LDADD = $(RUNTIME_TEST_LIBS)

END_TO_END_TESTS += \
	tests/e2e/runtime_command.py \
	tests/e2e/runtime_control.py \
	tests/e2e/runtime_crashes.py \
	tests/e2e/runtime_disk.py \
	tests/e2e/runtime_service.py \
	tests/e2e/runtime_switching.py \
	tests/e2e/runtime_isolation.py \
	tests/e2e/runtime_journal.py \
	tests/e2e/runtime_mistakes.py \
	tests/e2e/runtime_profiles.py \
	tests/e2e/runtime_scheduling.py \
	tests/e2e/runtime_state.py
EXTRA_DIST += tests/e2e/control_case.py
THREADED_TESTS += \
	tests/e2e/runtime_control.py \
	tests/e2e/runtime_switching.py \
	tests/e2e/runtime_isolation.py \
	tests/e2e/runtime_journal.py \
	tests/e2e/runtime_scheduling.py \
	tests/e2e/runtime_state.py

check_LTLIBRARIES += tests/plugins/idler.la
tests_plugins_idler_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_idler_la_LIBADD = $(KIT)

# It exports malloc too, and so would take the place of a sanitizer's.
check_LTLIBRARIES += tests/plugins/heap_watch.la
tests_plugins_heap_watch_la_LDFLAGS = $(AM_LDFLAGS) -module -avoid-version -shared -rpath /nowhere
tests_plugins_heap_watch_la_LIBADD = $(KIT)

END_TO_END_TESTS += tests/e2e/allocations.py
