TUIO_READER = \
	sensors/tuio/packet.c \
	sensors/tuio/packet.h \
	sensors/tuio/records.c \
	sensors/tuio/records.h \
	sensors/tuio/sources.c \
	sensors/tuio/sources.h

if HAVE_LIBLO
noinst_LTLIBRARIES += sensors/tuio/libreader.la
sensors_tuio_libreader_la_SOURCES = $(TUIO_READER)
sensors_tuio_libreader_la_CPPFLAGS = $(AM_CPPFLAGS) $(LIBLO_CFLAGS)
sensors_tuio_libreader_la_LIBADD = $(LIBLO_LIBS)

PLUGINS += sensors/tuio/tuio.la
sensors_tuio_tuio_la_SOURCES = \
	sensors/tuio/inlet.c \
	sensors/tuio/inlet.h \
	sensors/tuio/plugin.c
sensors_tuio_tuio_la_LDFLAGS = $(MODULE_FLAGS)
sensors_tuio_tuio_la_LIBADD = sensors/tuio/libreader.la $(KIT)

UNIT_TESTS += tests/unit/tuio_sources
tests_unit_tuio_sources_SOURCES = tests/unit/tuio_sources.c tests/fuzz/tuio.c
tests_unit_tuio_sources_CPPFLAGS = $(TEST_CPPFLAGS) $(LIBLO_CFLAGS) \
	-DFUZZ_SEEDS='"$(abs_srcdir)/tests/fuzz/seeds"'
tests_unit_tuio_sources_LDADD = sensors/tuio/libreader.la $(KIT) $(CMOCKA_LIBS)
endif

nobase_dist_pkgdata_DATA += profiles/site/table-racer-tuio.ini

END_TO_END_TESTS += tests/e2e/tuio.py
EXTRA_DIST += tests/e2e/osc_case.py
