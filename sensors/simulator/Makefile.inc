noinst_LTLIBRARIES += sensors/simulator/libtable.la
sensors_simulator_libtable_la_SOURCES = \
	sensors/simulator/imaging.c \
	sensors/simulator/imaging.h \
	sensors/simulator/lens.c \
	sensors/simulator/lens.h \
	sensors/simulator/mouse.c \
	sensors/simulator/mouse.h \
	sensors/simulator/props.c \
	sensors/simulator/props.h \
	sensors/simulator/table.c \
	sensors/simulator/table.h

noinst_LTLIBRARIES += sensors/simulator/libdesk.la
sensors_simulator_libdesk_la_SOURCES = \
	sensors/simulator/desk/eye.c \
	sensors/simulator/desk/eye.h \
	sensors/simulator/desk/film.c \
	sensors/simulator/desk/film.h \
	sensors/simulator/desk/finish.c \
	sensors/simulator/desk/finish.h \
	sensors/simulator/desk/grain.h \
	sensors/simulator/desk/grip.c \
	sensors/simulator/desk/grip.h \
	sensors/simulator/desk/hand.c \
	sensors/simulator/desk/hand.h \
	sensors/simulator/desk/orders.c \
	sensors/simulator/desk/orders.h \
	sensors/simulator/desk/picture.c \
	sensors/simulator/desk/picture.h \
	sensors/simulator/desk/print.c \
	sensors/simulator/desk/print.h \
	sensors/simulator/desk/room.c \
	sensors/simulator/desk/room.h \
	sensors/simulator/desk/sight.c \
	sensors/simulator/desk/sight.h \
	sensors/simulator/desk/solid.c \
	sensors/simulator/desk/solid.h \
	sensors/simulator/desk/space.h \
	sensors/simulator/desk/world.c \
	sensors/simulator/desk/world.h
sensors_simulator_libdesk_la_CFLAGS = $(AM_CFLAGS) -fno-math-errno

noinst_LTLIBRARIES += sensors/simulator/libperson.la
sensors_simulator_libperson_la_SOURCES = \
	sensors/simulator/gloves/backdrop.c \
	sensors/simulator/gloves/backdrop.h \
	sensors/simulator/gloves/band.c \
	sensors/simulator/gloves/band.h \
	sensors/simulator/gloves/body.c \
	sensors/simulator/gloves/body.h \
	sensors/simulator/gloves/clicks.c \
	sensors/simulator/gloves/clicks.h \
	sensors/simulator/gloves/fingers.c \
	sensors/simulator/gloves/fingers.h \
	sensors/simulator/gloves/person.c \
	sensors/simulator/gloves/person.h \
	sensors/simulator/gloves/shapes.c \
	sensors/simulator/gloves/shapes.h \
	sensors/simulator/gloves/sticks.c \
	sensors/simulator/gloves/sticks.h \
	sensors/simulator/gloves/webcam.c \
	sensors/simulator/gloves/webcam.h
# Without this, GCC makes no vector instructions of a loop that compares floats.
sensors_simulator_libperson_la_CFLAGS = $(AM_CFLAGS) -fno-trapping-math

PLUGINS += sensors/simulator/simulator.la
sensors_simulator_simulator_la_SOURCES = \
	sensors/simulator/desk/desk.c \
	sensors/simulator/desk/desk.h \
	sensors/simulator/desk/layout.c \
	sensors/simulator/desk/layout.h \
	sensors/simulator/gloves/gloves.c \
	sensors/simulator/gloves/gloves.h \
	sensors/simulator/noise.h \
	sensors/simulator/options.h \
	sensors/simulator/placement.c \
	sensors/simulator/placement.h \
	sensors/simulator/plugin.c \
	sensors/simulator/ports.h \
	sensors/simulator/projection.c \
	sensors/simulator/projection.h
sensors_simulator_simulator_la_LDFLAGS = $(MODULE_FLAGS)
sensors_simulator_simulator_la_LIBADD = sensors/simulator/libdesk.la \
	sensors/simulator/libperson.la sensors/simulator/libtable.la $(KIT)

UNIT_TESTS += tests/unit/simulator_table
tests_unit_simulator_table_SOURCES = tests/unit/simulator_table.c
tests_unit_simulator_table_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_simulator_table_LDADD = sensors/simulator/libtable.la $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/simulator_desk
tests_unit_simulator_desk_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_simulator_desk_LDADD = sensors/simulator/libdesk.la $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/simulator_gloves
tests_unit_simulator_gloves_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_simulator_gloves_LDADD = sensors/simulator/libperson.la $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/simulator_gloves_picture
tests_unit_simulator_gloves_picture_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_simulator_gloves_picture_LDADD = sensors/simulator/libperson.la $(KIT) $(CMOCKA_LIBS)

EXTRA_PROGRAMS += tests/bench/desk
BENCHMARKS += tests/bench/desk
tests_bench_desk_SOURCES = tests/bench/cpu_time.h tests/bench/desk.c
tests_bench_desk_CPPFLAGS = $(TEST_CPPFLAGS)
tests_bench_desk_LDADD = sensors/simulator/libdesk.la $(KIT)

EXTRA_PROGRAMS += tests/bench/simulator_gloves
BENCHMARKS += tests/bench/simulator_gloves
tests_bench_simulator_gloves_SOURCES = tests/bench/cpu_time.h tests/bench/simulator_gloves.c
tests_bench_simulator_gloves_CPPFLAGS = $(TEST_CPPFLAGS)
tests_bench_simulator_gloves_LDADD = sensors/simulator/libperson.la $(KIT)

END_TO_END_TESTS += tests/e2e/desk.py tests/e2e/simulator.py tests/e2e/simulator_gloves.py \
	tests/e2e/simulator_gloves_climb.py
EXTRA_DIST += tests/e2e/desk_case.py
