noinst_LTLIBRARIES += sensors/gloves/libpair.la
sensors_gloves_libpair_la_SOURCES = \
	sensors/gloves/buzzer.c \
	sensors/gloves/buzzer.h \
	sensors/gloves/flex.c \
	sensors/gloves/flex.h \
	sensors/gloves/packets.c \
	sensors/gloves/packets.h \
	sensors/gloves/pair.c \
	sensors/gloves/pair.h
sensors_gloves_libpair_la_LIBADD = -lm

PLUGINS += sensors/gloves/gloves.la
sensors_gloves_gloves_la_SOURCES = \
	sensors/gloves/link.c \
	sensors/gloves/link.h \
	sensors/gloves/plugin.c \
	sensors/gloves/ports.c \
	sensors/gloves/ports.h \
	sensors/gloves/serial.c \
	sensors/gloves/serial.h
sensors_gloves_gloves_la_LDFLAGS = $(MODULE_FLAGS)
sensors_gloves_gloves_la_LIBADD = sensors/gloves/libpair.la $(KIT)

UNIT_TESTS += tests/unit/gloves_flex
tests_unit_gloves_flex_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_gloves_flex_LDADD = sensors/gloves/libpair.la $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/gloves_packets
tests_unit_gloves_packets_SOURCES = tests/unit/gloves_packets.c tests/fuzz/gloves.c
tests_unit_gloves_packets_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_gloves_packets_LDADD = sensors/gloves/libpair.la $(CMOCKA_LIBS)

check_LTLIBRARIES += tests/plugins/piped_hands.la
tests_plugins_piped_hands_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_piped_hands_la_LIBADD = $(KIT)

END_TO_END_TESTS += tests/e2e/gloves_board.py tests/e2e/gloves_climb.py \
	tests/e2e/gloves_gateware.py tests/e2e/gloves_link.py
EXTRA_DIST += tests/e2e/gloves_case.py

include sensors/gloves/fpga/Makefile.inc
