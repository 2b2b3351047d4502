# What knows nothing of the host: from a grey frame to records.
MARKERS_LOGIC = sensors/markers/libtracker.la
noinst_LTLIBRARIES += sensors/markers/libtracker.la
sensors_markers_libtracker_la_SOURCES = \
	sensors/markers/boards.c \
	sensors/markers/boards.h \
	sensors/markers/codes.c \
	sensors/markers/codes.h \
	sensors/markers/contours.c \
	sensors/markers/contours.h \
	sensors/markers/darkness.c \
	sensors/markers/darkness.h \
	sensors/markers/detector.c \
	sensors/markers/detector.h \
	sensors/markers/edges.c \
	sensors/markers/edges.h \
	sensors/markers/face.c \
	sensors/markers/face.h \
	sensors/markers/kernels.c \
	sensors/markers/kernels.h \
	sensors/markers/lines.c \
	sensors/markers/lines.h \
	sensors/markers/places.c \
	sensors/markers/places.h \
	sensors/markers/quads.c \
	sensors/markers/quads.h \
	sensors/markers/records.c \
	sensors/markers/records.h \
	sensors/markers/sorting.c \
	sensors/markers/sorting.h \
	sensors/markers/stance.c \
	sensors/markers/stance.h \
	sensors/markers/steady.c \
	sensors/markers/steady.h \
	sensors/markers/templates.c \
	sensors/markers/templates.h \
	sensors/markers/tracker.c \
	sensors/markers/tracker.h \
	sensors/markers/view.c \
	sensors/markers/view.h \
	sensors/markers/kernels_avx2.c \
	sensors/markers/tuning.h
sensors_markers_libtracker_la_CFLAGS = $(AM_CFLAGS) -fno-math-errno
sensors_markers_libtracker_la_LIBADD = $(KIT)

if HAVE_YAML
include sensors/markers/files.inc

PLUGINS += sensors/markers/markers.la
sensors_markers_markers_la_SOURCES = \
	sensors/markers/advice.c \
	sensors/markers/advice.h \
	sensors/markers/calibration/album.c \
	sensors/markers/calibration/album.h \
	sensors/markers/calibration/goals.c \
	sensors/markers/calibration/goals.h \
	sensors/markers/calibration/keeping.c \
	sensors/markers/calibration/keeping.h \
	sensors/markers/calibration/session.c \
	sensors/markers/calibration/session.h \
	sensors/markers/calibration/shots.c \
	sensors/markers/calibration/shots.h \
	sensors/markers/calibration/solve.c \
	sensors/markers/calibration/solve.h \
	sensors/markers/overlay.c \
	sensors/markers/overlay.h \
	sensors/markers/plugin.c \
	sensors/markers/setup_files.c \
	sensors/markers/setup_files.h \
	sensors/markers/setup.c \
	sensors/markers/setup.h
sensors_markers_markers_la_LDFLAGS = $(MODULE_FLAGS)
sensors_markers_markers_la_LIBADD = $(MARKER_FILES)
endif

MARKER_SCENES = tests/unit/libmarker_scenes.la
EXTRA_LTLIBRARIES = tests/unit/libmarker_scenes.la
CLEANFILES += tests/unit/libmarker_scenes.la
tests_unit_libmarker_scenes_la_SOURCES = \
	tests/unit/marker_scene.c \
	tests/unit/marker_scene.h \
	tests/unit/marker_score.c \
	tests/unit/marker_score.h
tests_unit_libmarker_scenes_la_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_libmarker_scenes_la_LIBADD = $(MARKERS_LOGIC)

UNIT_TESTS += tests/unit/markers_finding
tests_unit_markers_finding_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_markers_finding_LDADD = $(MARKER_SCENES) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/markers_geometry
tests_unit_markers_geometry_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_markers_geometry_LDADD = $(MARKER_SCENES) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/markers_kernels
tests_unit_markers_kernels_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_markers_kernels_LDADD = $(MARKER_SCENES) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/markers_memory
tests_unit_markers_memory_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_markers_memory_LDADD = $(MARKER_SCENES) $(CMOCKA_LIBS)
tests_unit_markers_memory_LDFLAGS = $(AM_LDFLAGS) \
	-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=qsort

UNIT_TESTS += tests/unit/markers_tracking
tests_unit_markers_tracking_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_markers_tracking_LDADD = $(MARKER_SCENES) $(CMOCKA_LIBS)

END_TO_END_TESTS += tests/e2e/markers.py tests/e2e/markers_photos.py
EXTRA_DIST += tests/e2e/markers_pictures.py

if HAVE_MARKER_PEERS
EXTRA_PROGRAMS += tests/bench/markers
BENCHMARKS += tests/bench/markers
tests_bench_markers_SOURCES = \
	tests/bench/cpu_time.h \
	tests/bench/verdicts.h \
	tests/bench/markers.c \
	tests/bench/markers_peers.cpp \
	tests/bench/markers_peers.h
tests_bench_markers_CPPFLAGS = $(TEST_CPPFLAGS) -isystem $(OPENCV_INCLUDE)
tests_bench_markers_CXXFLAGS = -Wall -Wextra $(WERROR) $(SANITIZE)
tests_bench_markers_LDADD = $(MARKER_SCENES) -lopencv_aruco -lopencv_calib3d -lopencv_core -lapriltag
endif
