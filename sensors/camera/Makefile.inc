if HAVE_GSTREAMER
noinst_LTLIBRARIES += sensors/camera/liblogic.la
sensors_camera_liblogic_la_SOURCES = \
	sensors/camera/controls.c \
	sensors/camera/controls.h \
	sensors/camera/decoder.c \
	sensors/camera/decoder.h \
	sensors/camera/description.c \
	sensors/camera/description.h \
	sensors/camera/devices.c \
	sensors/camera/devices.h \
	sensors/camera/feed.c \
	sensors/camera/feed.h \
	sensors/camera/frames.c \
	sensors/camera/frames.h \
	sensors/camera/graph.c \
	sensors/camera/graph.h \
	sensors/camera/modes.c \
	sensors/camera/modes.h \
	sensors/camera/player.c \
	sensors/camera/player.h \
	sensors/camera/reader.c \
	sensors/camera/reader.h \
	sensors/camera/sequence.c \
	sensors/camera/sequence.h \
	sensors/camera/source.c \
	sensors/camera/source.h \
	sensors/camera/timeline.c \
	sensors/camera/timeline.h
sensors_camera_liblogic_la_CPPFLAGS = $(AM_CPPFLAGS) $(GSTREAMER_CFLAGS)
sensors_camera_liblogic_la_LIBADD = $(KIT_GSTREAMER) $(KIT)

PLUGINS += sensors/camera/camera.la
sensors_camera_camera_la_SOURCES = sensors/camera/plugin.c
sensors_camera_camera_la_CPPFLAGS = $(AM_CPPFLAGS) $(GSTREAMER_CFLAGS)
sensors_camera_camera_la_LDFLAGS = $(MODULE_FLAGS)
sensors_camera_camera_la_LIBADD = sensors/camera/liblogic.la

UNIT_TESTS += tests/unit/camera_logic
tests_unit_camera_logic_CPPFLAGS = $(TEST_CPPFLAGS) $(GSTREAMER_CFLAGS)
tests_unit_camera_logic_LDADD = sensors/camera/liblogic.la $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/camera_devices
tests_unit_camera_devices_CPPFLAGS = $(TEST_CPPFLAGS) $(GSTREAMER_CFLAGS)
tests_unit_camera_devices_LDADD = sensors/camera/liblogic.la $(CMOCKA_LIBS)

check_LTLIBRARIES += tests/plugins/frame_facts.la
tests_plugins_frame_facts_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_frame_facts_la_LIBADD = $(KIT)

check_LTLIBRARIES += tests/plugins/fake_webcam.la
tests_plugins_fake_webcam_la_CPPFLAGS = $(AM_CPPFLAGS) $(GSTREAMER_CFLAGS)
tests_plugins_fake_webcam_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_fake_webcam_la_LIBADD = $(KIT_GSTREAMER) $(KIT)

check_LTLIBRARIES += tests/plugins/file_webcam.la
tests_plugins_file_webcam_la_CPPFLAGS = $(AM_CPPFLAGS) $(GSTREAMER_CFLAGS)
tests_plugins_file_webcam_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_file_webcam_la_LIBADD = $(KIT_GSTREAMER) $(KIT)
endif

END_TO_END_TESTS += tests/e2e/camera_files.py tests/e2e/camera_live.py
END_TO_END_TESTS += tests/e2e/camera_devices.py tests/e2e/camera_health.py tests/e2e/camera_rtp.py
EXTRA_DIST += tests/e2e/camera_scenes.py tests/e2e/media.py tests/gstreamer-leaks.supp
