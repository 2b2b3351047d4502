if HAVE_RECORDER
PLUGINS += plugins/recorder/recorder.la
plugins_recorder_recorder_la_SOURCES = \
	plugins/recorder/plugin.c \
	plugins/recorder/track.c \
	plugins/recorder/track.h \
	plugins/recorder/writer.c \
	plugins/recorder/writer.h
plugins_recorder_recorder_la_CPPFLAGS = $(AM_CPPFLAGS) $(GSTREAMER_CFLAGS)
plugins_recorder_recorder_la_LDFLAGS = $(MODULE_FLAGS)
plugins_recorder_recorder_la_LIBADD = $(KIT_GSTREAMER) $(KIT_MIXER) $(KIT)
endif

END_TO_END_TESTS += tests/e2e/recorder.py tests/e2e/recorder_sound.py
