noinst_LTLIBRARIES += plugins/metrics/libplays.la
plugins_metrics_libplays_la_SOURCES = \
	plugins/metrics/csv.c \
	plugins/metrics/csv.h \
	plugins/metrics/sheet.c \
	plugins/metrics/sheet.h \
	plugins/metrics/visits.c \
	plugins/metrics/visits.h

PLUGINS += plugins/metrics/metrics.la
plugins_metrics_metrics_la_SOURCES = \
	plugins/metrics/exposition.c \
	plugins/metrics/exposition.h \
	plugins/metrics/ledger.c \
	plugins/metrics/ledger.h \
	plugins/metrics/plugin.c \
	plugins/metrics/replace.c \
	plugins/metrics/replace.h
plugins_metrics_metrics_la_CPPFLAGS = $(AM_CPPFLAGS) $(JANSSON_CFLAGS)
plugins_metrics_metrics_la_LDFLAGS = $(MODULE_FLAGS)
plugins_metrics_metrics_la_LIBADD = plugins/metrics/libplays.la $(KIT) $(JANSSON_LIBS)

UNIT_TESTS += tests/unit/metrics_plays
tests_unit_metrics_plays_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_metrics_plays_LDADD = plugins/metrics/libplays.la $(CMOCKA_LIBS)

END_TO_END_TESTS += tests/e2e/metrics.py
