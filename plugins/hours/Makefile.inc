noinst_LTLIBRARIES += plugins/hours/libcalendar.la
plugins_hours_libcalendar_la_SOURCES = \
	plugins/hours/calendar.c \
	plugins/hours/calendar.h \
	plugins/hours/dates.c \
	plugins/hours/reading.h \
	plugins/hours/scanner.c \
	plugins/hours/scanner.h \
	plugins/hours/week.c

PLUGINS += plugins/hours/hours.la
plugins_hours_hours_la_SOURCES = plugins/hours/plugin.c
plugins_hours_hours_la_LDFLAGS = $(MODULE_FLAGS)
plugins_hours_hours_la_LIBADD = plugins/hours/libcalendar.la $(KIT)

UNIT_TESTS += tests/unit/hours_calendar
tests_unit_hours_calendar_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_hours_calendar_LDADD = plugins/hours/libcalendar.la $(KIT) $(CMOCKA_LIBS)

check_LTLIBRARIES += tests/plugins/fake_date.la
tests_plugins_fake_date_la_LDFLAGS = $(AM_LDFLAGS) -module -avoid-version -shared -rpath /nowhere

END_TO_END_TESTS += tests/e2e/hours.py
