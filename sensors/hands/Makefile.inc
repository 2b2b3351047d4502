noinst_LTLIBRARIES += sensors/hands/libtracker.la
sensors_hands_libtracker_la_SOURCES = \
	sensors/hands/backdrop.c \
	sensors/hands/backdrop.h \
	sensors/hands/calibrator.c \
	sensors/hands/calibrator.h \
	sensors/hands/colours.c \
	sensors/hands/colours.h \
	sensors/hands/contrast.c \
	sensors/hands/contrast.h \
	sensors/hands/follower.c \
	sensors/hands/follower.h \
	sensors/hands/kernels.c \
	sensors/hands/kernels.h \
	sensors/hands/kernels_avx2.c \
	sensors/hands/lesson.c \
	sensors/hands/lesson.h \
	sensors/hands/patch.c \
	sensors/hands/patch.h \
	sensors/hands/room.c \
	sensors/hands/room.h \
	sensors/hands/sampler.c \
	sensors/hands/sampler.h \
	sensors/hands/sighting.c \
	sensors/hands/sighting.h \
	sensors/hands/smoother.c \
	sensors/hands/smoother.h \
	sensors/hands/tracker.c \
	sensors/hands/tracker.h \
	sensors/hands/tuning.h

PLUGINS += sensors/hands/hands.la
sensors_hands_hands_la_SOURCES = \
	sensors/hands/debug_video.c \
	sensors/hands/debug_video.h \
	sensors/hands/plugin.c \
	sensors/hands/saved.c \
	sensors/hands/saved.h
sensors_hands_hands_la_LDFLAGS = $(MODULE_FLAGS)
sensors_hands_hands_la_LIBADD = sensors/hands/libtracker.la $(KIT)

HANDS_SCENE = tests/unit/hands_scene.c tests/unit/hands_scene.h

UNIT_TESTS += tests/unit/hands_tracking
tests_unit_hands_tracking_SOURCES = tests/unit/hands_tracking.c $(HANDS_SCENE)
tests_unit_hands_tracking_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_hands_tracking_LDADD = sensors/hands/libtracker.la $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/hands_kernels
tests_unit_hands_kernels_SOURCES = tests/unit/hands_kernels.c $(HANDS_SCENE)
tests_unit_hands_kernels_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_hands_kernels_LDADD = sensors/hands/libtracker.la $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/hands_poster
tests_unit_hands_poster_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_hands_poster_LDADD = \
	sensors/hands/libtracker.la sensors/simulator/libperson.la $(KIT) $(CMOCKA_LIBS)

END_TO_END_TESTS += tests/e2e/hands_calibration.py tests/e2e/hands_tracking.py
EXTRA_DIST += tests/e2e/hands_case.py

if HAVE_OPENCV
EXTRA_PROGRAMS += tests/bench/hands
BENCHMARKS += tests/bench/hands
tests_bench_hands_SOURCES = \
	tests/bench/cpu_time.h \
	tests/bench/verdicts.h \
	tests/bench/hands.c \
	tests/bench/hands_opencv.cpp \
	tests/bench/hands_opencv.h \
	$(HANDS_SCENE)
tests_bench_hands_CPPFLAGS = $(TEST_CPPFLAGS) -isystem $(OPENCV_INCLUDE)
tests_bench_hands_CXXFLAGS = -Wall -Wextra $(WERROR) $(SANITIZE)
tests_bench_hands_LDADD = sensors/hands/libtracker.la $(KIT) -lopencv_imgproc -lopencv_core
endif
