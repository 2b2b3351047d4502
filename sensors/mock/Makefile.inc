noinst_LTLIBRARIES += sensors/mock/libscript.la
sensors_mock_libscript_la_SOURCES = \
	sensors/mock/player.c \
	sensors/mock/player.h \
	sensors/mock/records.c \
	sensors/mock/records.h \
	sensors/mock/script.c \
	sensors/mock/script.h \
	sensors/mock/windows.c \
	sensors/mock/windows.h
sensors_mock_libscript_la_CPPFLAGS = $(AM_CPPFLAGS) $(JANSSON_CFLAGS)
sensors_mock_libscript_la_LIBADD = $(JANSSON_LIBS)

PLUGINS += sensors/mock/mock.la
sensors_mock_mock_la_SOURCES = \
	sensors/mock/plugin.c \
	sensors/mock/ports.c \
	sensors/mock/ports.h
sensors_mock_mock_la_CPPFLAGS = $(AM_CPPFLAGS) $(JANSSON_CFLAGS)
sensors_mock_mock_la_LDFLAGS = $(MODULE_FLAGS)
sensors_mock_mock_la_LIBADD = sensors/mock/libscript.la $(KIT)

UNIT_TESTS += tests/unit/mock_records
tests_unit_mock_records_CPPFLAGS = $(TEST_CPPFLAGS) $(JANSSON_CFLAGS)
tests_unit_mock_records_LDADD = sensors/mock/libscript.la $(KIT) $(CMOCKA_LIBS)

END_TO_END_TESTS += tests/e2e/mock_playing.py tests/e2e/mock_scripts.py
