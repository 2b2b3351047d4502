if HAVE_AUDIO
PLUGINS += plugins/audio/audio.la
plugins_audio_audio_la_SOURCES = \
	plugins/audio/connection.c \
	plugins/audio/connection.h \
	plugins/audio/devices.c \
	plugins/audio/devices.h \
	plugins/audio/feed.c \
	plugins/audio/feed.h \
	plugins/audio/plugin.c \
	plugins/audio/speakers.c \
	plugins/audio/speakers.h \
	plugins/audio/tape.c \
	plugins/audio/tape.h
plugins_audio_audio_la_CPPFLAGS = $(AM_CPPFLAGS) $(SNDFILE_CFLAGS)
plugins_audio_audio_la_LDFLAGS = $(MODULE_FLAGS)
plugins_audio_audio_la_LIBADD = $(KIT_MIXER) $(KIT) -lsoundio

UNIT_TESTS += tests/unit/audio_feed
tests_unit_audio_feed_SOURCES = tests/unit/audio_feed.c plugins/audio/feed.c $(SOUND_STAGE)
tests_unit_audio_feed_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_audio_feed_LDFLAGS = $(AM_LDFLAGS) \
	-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free \
	-Wl,--wrap=pthread_mutex_lock,--wrap=nanosleep
tests_unit_audio_feed_LDADD = $(KIT_MIXER) $(KIT) $(CMOCKA_LIBS)
endif

check_LTLIBRARIES += tests/plugins/jukebox.la
tests_plugins_jukebox_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_jukebox_la_LIBADD = $(KIT)

END_TO_END_TESTS += tests/e2e/audio_files.py tests/e2e/audio_server.py
THREADED_TESTS += tests/e2e/audio_server.py
EXTRA_DIST += tests/e2e/listening.py
