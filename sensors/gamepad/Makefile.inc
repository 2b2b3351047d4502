if HAVE_SDL
PLUGINS += sensors/gamepad/gamepad.la
sensors_gamepad_gamepad_la_SOURCES = \
	sensors/gamepad/hub.c \
	sensors/gamepad/hub.h \
	sensors/gamepad/identity.c \
	sensors/gamepad/identity.h \
	sensors/gamepad/joysticks.c \
	sensors/gamepad/joysticks.h \
	sensors/gamepad/mappings.c \
	sensors/gamepad/mappings.h \
	sensors/gamepad/plugin.c \
	sensors/gamepad/seating.c \
	sensors/gamepad/seating.h
sensors_gamepad_gamepad_la_CPPFLAGS = $(AM_CPPFLAGS) $(SDL_CFLAGS)
sensors_gamepad_gamepad_la_LDFLAGS = $(MODULE_FLAGS)
sensors_gamepad_gamepad_la_LIBADD = $(KIT) $(SDL_LIBS)

check_LTLIBRARIES += tests/plugins/virtual_pads.la
tests_plugins_virtual_pads_la_CPPFLAGS = $(AM_CPPFLAGS) $(SDL_CFLAGS)
tests_plugins_virtual_pads_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_virtual_pads_la_LIBADD = $(KIT) $(SDL_LIBS)

check_LTLIBRARIES += tests/plugins/fake_sockets.la
tests_plugins_fake_sockets_la_CPPFLAGS = $(AM_CPPFLAGS) $(SDL_CFLAGS)
tests_plugins_fake_sockets_la_LDFLAGS = $(AM_LDFLAGS) -module -avoid-version -shared -rpath /nowhere
tests_plugins_fake_sockets_la_LIBADD = $(SDL_LIBS) -ldl
endif

END_TO_END_TESTS += tests/e2e/gamepad.py tests/e2e/gamepad_seats.py tests/e2e/steering.py
EXTRA_DIST += tests/e2e/pad_rig.py
