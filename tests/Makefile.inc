# Every test speaks TAP, so that each case is counted. `make check TESTS=tests/e2e/x.py` runs one.
check_PROGRAMS = $(TEST_TOOLS)
TESTS =
if HAVE_CMOCKA
check_PROGRAMS += $(UNIT_TESTS)
TESTS += $(UNIT_TESTS)
endif
if HAVE_PYTHON
TESTS += $(END_TO_END_TESTS)
endif
EXTRA_DIST += $(END_TO_END_TESTS) tests/e2e/flashes.py tests/e2e/harness.py tests/leaks.supp \
	tests/races.supp tests/unit/unit.h

TEST_EXTENSIONS = .py
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
PY_LOG_DRIVER = $(LOG_DRIVER)
PY_LOG_COMPILER = $(PYTHON) -B
AM_TESTS_ENVIRONMENT = \
	export CMOCKA_MESSAGE_OUTPUT=TAP; \
	export PLAYFIELD_BUILD='$(abs_builddir)'; \
	export PLAYFIELD_SANITIZERS='$(SANITIZERS)';

check_DATA = test-plugins/stamp
test-plugins/stamp: $(check_LTLIBRARIES)
	@$(call link_modules,$(check_LTLIBRARIES),test-plugins)
	@touch $@

# The tests that are also run under ThreadSanitizer.
.PHONY: check-threaded
check-threaded:
	@$(MAKE) $(AM_MAKEFLAGS) check TESTS='$(THREADED_TESTS)' check_PROGRAMS=
