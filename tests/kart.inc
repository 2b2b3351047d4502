KART_RIG = tests/unit/kart_rig.c tests/unit/kart_rig.h
KART_RIG_CPPFLAGS = $(TEST_CPPFLAGS) -DISLANDS='"$(abs_srcdir)/profiles/islands"'

UNIT_TESTS += tests/unit/kart_handling
tests_unit_kart_handling_SOURCES = tests/unit/kart_handling.c $(KART_RIG)
tests_unit_kart_handling_CPPFLAGS = $(KART_RIG_CPPFLAGS)
tests_unit_kart_handling_LDADD = $(KART_TEST_LIBS)

UNIT_TESTS += tests/unit/kart_water
tests_unit_kart_water_SOURCES = tests/unit/kart_water.c $(KART_RIG)
tests_unit_kart_water_CPPFLAGS = $(KART_RIG_CPPFLAGS)
tests_unit_kart_water_LDADD = $(KART_TEST_LIBS)

UNIT_TESTS += tests/unit/kart_cameras
tests_unit_kart_cameras_SOURCES = tests/unit/kart_cameras.c $(KART_RIG)
tests_unit_kart_cameras_CPPFLAGS = $(KART_RIG_CPPFLAGS)
tests_unit_kart_cameras_LDADD = $(KART_TEST_LIBS)

UNIT_TESTS += tests/unit/kart_race
tests_unit_kart_race_SOURCES = tests/unit/kart_race.c $(KART_RIG)
tests_unit_kart_race_CPPFLAGS = $(KART_RIG_CPPFLAGS)
tests_unit_kart_race_LDADD = $(KART_TEST_LIBS)

UNIT_TESTS += tests/unit/kart_bots
tests_unit_kart_bots_SOURCES = tests/unit/kart_bots.c $(KART_RIG)
tests_unit_kart_bots_CPPFLAGS = $(KART_RIG_CPPFLAGS)
tests_unit_kart_bots_LDADD = $(KART_TEST_LIBS)

UNIT_TESTS += tests/unit/kart_property
tests_unit_kart_property_SOURCES = tests/unit/kart_property.c $(KART_RIG)
tests_unit_kart_property_CPPFLAGS = $(KART_RIG_CPPFLAGS)
tests_unit_kart_property_LDADD = $(KART_TEST_LIBS)

UNIT_TESTS += tests/unit/kart_islands
tests_unit_kart_islands_SOURCES = tests/unit/kart_islands.c $(KART_RIG)
tests_unit_kart_islands_CPPFLAGS = $(KART_RIG_CPPFLAGS)
tests_unit_kart_islands_LDADD = $(KART_TEST_LIBS)

END_TO_END_TESTS += tests/e2e/kart.py
