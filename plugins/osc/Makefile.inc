if HAVE_LIBLO
PLUGINS += plugins/osc/osc.la
plugins_osc_osc_la_SOURCES = \
	plugins/osc/address.c \
	plugins/osc/address.h \
	plugins/osc/bundles.c \
	plugins/osc/bundles.h \
	plugins/osc/lookup.c \
	plugins/osc/lookup.h \
	plugins/osc/outlet.c \
	plugins/osc/outlet.h \
	plugins/osc/plugin.c \
	plugins/osc/relay.c \
	plugins/osc/relay.h \
	plugins/osc/things.c \
	plugins/osc/things.h \
	plugins/osc/tracker.c \
	plugins/osc/tracker.h
plugins_osc_osc_la_CPPFLAGS = $(AM_CPPFLAGS) $(LIBLO_CFLAGS)
plugins_osc_osc_la_LDFLAGS = $(MODULE_FLAGS)
plugins_osc_osc_la_LIBADD = $(KIT) $(LIBLO_LIBS)
endif

check_LTLIBRARIES += tests/plugins/fake_names.la tests/plugins/weather.la
tests_plugins_fake_names_la_LDFLAGS = -module -avoid-version -shared -rpath /nowhere
tests_plugins_weather_la_LDFLAGS = $(TEST_MODULE_FLAGS)

END_TO_END_TESTS += tests/e2e/osc.py
EXTRA_DIST += tests/e2e/partners.py tests/e2e/tuio_client.mjs
