noinst_LTLIBRARIES += sensors/obstacles/libdetector.la
sensors_obstacles_libdetector_la_SOURCES = \
	sensors/obstacles/ambient.c \
	sensors/obstacles/ambient.h \
	sensors/obstacles/bare.c \
	sensors/obstacles/bare.h \
	sensors/obstacles/bump.c \
	sensors/obstacles/bump.h \
	sensors/obstacles/calibrator.c \
	sensors/obstacles/calibrator.h \
	sensors/obstacles/coins.c \
	sensors/obstacles/coins.h \
	sensors/obstacles/contours.c \
	sensors/obstacles/contours.h \
	sensors/obstacles/detector.c \
	sensors/obstacles/detector.h \
	sensors/obstacles/fit.c \
	sensors/obstacles/fit.h \
	sensors/obstacles/highpass.c \
	sensors/obstacles/highpass.h \
	sensors/obstacles/kernels.c \
	sensors/obstacles/kernels.h \
	sensors/obstacles/kernels_avx2.c \
	sensors/obstacles/landmarks.c \
	sensors/obstacles/landmarks.h \
	sensors/obstacles/leak.c \
	sensors/obstacles/leak.h \
	sensors/obstacles/learner.c \
	sensors/obstacles/learner.h \
	sensors/obstacles/lighting.c \
	sensors/obstacles/lighting.h \
	sensors/obstacles/limits.c \
	sensors/obstacles/limits.h \
	sensors/obstacles/mapping.c \
	sensors/obstacles/mapping.h \
	sensors/obstacles/mask.c \
	sensors/obstacles/mask.h \
	sensors/obstacles/picture.h \
	sensors/obstacles/polygon.c \
	sensors/obstacles/polygon.h \
	sensors/obstacles/segmenter.c \
	sensors/obstacles/segmenter.h \
	sensors/obstacles/shake.c \
	sensors/obstacles/shake.h \
	sensors/obstacles/shape.c \
	sensors/obstacles/shape.h \
	sensors/obstacles/survey.c \
	sensors/obstacles/survey.h \
	sensors/obstacles/tracker.c \
	sensors/obstacles/tracker.h

PLUGINS += sensors/obstacles/obstacles.la
sensors_obstacles_obstacles_la_SOURCES = \
	sensors/obstacles/debug_video.c \
	sensors/obstacles/debug_video.h \
	sensors/obstacles/lookout.c \
	sensors/obstacles/lookout.h \
	sensors/obstacles/options.c \
	sensors/obstacles/options.h \
	sensors/obstacles/plugin.c \
	sensors/obstacles/saved.c \
	sensors/obstacles/saved.h
sensors_obstacles_obstacles_la_LDFLAGS = $(MODULE_FLAGS)
sensors_obstacles_obstacles_la_LIBADD = sensors/obstacles/libdetector.la $(KIT)

OBSTACLES_SCENE = tests/unit/obstacles_scene.c tests/unit/obstacles_scene.h
OBSTACLES_TEST_LIBS = sensors/obstacles/libdetector.la $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/obstacles_contours
tests_unit_obstacles_contours_SOURCES = tests/unit/obstacles_contours.c
tests_unit_obstacles_contours_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_obstacles_contours_LDADD = $(OBSTACLES_TEST_LIBS)

UNIT_TESTS += tests/unit/obstacles_kernels
tests_unit_obstacles_kernels_SOURCES = tests/unit/obstacles_kernels.c
tests_unit_obstacles_kernels_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_obstacles_kernels_LDADD = $(OBSTACLES_TEST_LIBS)

UNIT_TESTS += tests/unit/obstacles_learning
tests_unit_obstacles_learning_SOURCES = tests/unit/obstacles_learning.c $(OBSTACLES_SCENE)
tests_unit_obstacles_learning_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_obstacles_learning_LDADD = $(OBSTACLES_TEST_LIBS)

UNIT_TESTS += tests/unit/obstacles_light
tests_unit_obstacles_light_SOURCES = tests/unit/obstacles_light.c $(OBSTACLES_SCENE)
tests_unit_obstacles_light_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_obstacles_light_LDADD = $(OBSTACLES_TEST_LIBS)

UNIT_TESTS += tests/unit/obstacles_tracking
tests_unit_obstacles_tracking_SOURCES = tests/unit/obstacles_tracking.c $(OBSTACLES_SCENE)
tests_unit_obstacles_tracking_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_obstacles_tracking_LDADD = $(OBSTACLES_TEST_LIBS)
tests_unit_obstacles_tracking_LDFLAGS = $(AM_LDFLAGS) \
	-Wl,--wrap=malloc,--wrap=calloc,--wrap=aligned_alloc

check_LTLIBRARIES += tests/plugins/tape.la
tests_plugins_tape_la_SOURCES = tests/plugins/tape.c
tests_plugins_tape_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_tape_la_LIBADD = $(KIT)

END_TO_END_TESTS += tests/e2e/obstacles.py tests/e2e/obstacles_clips.py
EXTRA_DIST += tests/e2e/obstacles_tools.py

if HAVE_OPENCV
EXTRA_PROGRAMS += tests/bench/obstacles
BENCHMARKS += tests/bench/obstacles
tests_bench_obstacles_SOURCES = \
	tests/bench/cpu_time.h \
	tests/bench/verdicts.h \
	tests/bench/obstacles.c \
	tests/bench/obstacles_opencv.cpp \
	tests/bench/obstacles_opencv.h
tests_bench_obstacles_CPPFLAGS = $(TEST_CPPFLAGS) -isystem $(OPENCV_INCLUDE)
tests_bench_obstacles_CXXFLAGS = -Wall -Wextra $(WERROR) $(SANITIZE)
tests_bench_obstacles_LDADD = sensors/obstacles/libdetector.la sensors/simulator/libtable.la \
	$(KIT) -lopencv_imgproc -lopencv_core
endif
