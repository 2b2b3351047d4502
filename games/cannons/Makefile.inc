noinst_LTLIBRARIES += games/cannons/libcannons.la
games_cannons_libcannons_la_SOURCES = \
	games/cannons/actors.c \
	games/cannons/actors.h \
	games/cannons/haptics.c \
	games/cannons/haptics.h \
	games/cannons/bot.c \
	games/cannons/bot.h \
	games/cannons/field.c \
	games/cannons/field.h \
	games/cannons/game.h \
	games/cannons/ground.c \
	games/cannons/ground.h \
	games/cannons/layout.c \
	games/cannons/picture.h \
	games/cannons/picture/cannon.c \
	games/cannons/picture/draw.c \
	games/cannons/picture/effects.c \
	games/cannons/picture/frame.c \
	games/cannons/picture/frame.h \
	games/cannons/picture/hud.c \
	games/cannons/picture/meshes.c \
	games/cannons/picture/objects.c \
	games/cannons/picture/screens.c \
	games/cannons/picture/shot.c \
	games/cannons/prompts.c \
	games/cannons/registration.c \
	games/cannons/rules.c \
	games/cannons/save.c \
	games/cannons/sight.c \
	games/cannons/sound.c \
	games/cannons/sound.h \
	games/cannons/store.c \
	games/cannons/store.h \
	games/cannons/texts.h \
	games/cannons/tuning.h \
	games/cannons/turns.c

PLUGINS += games/cannons/cannons.la
games_cannons_cannons_la_SOURCES = games/cannons/options.c games/cannons/options.h \
	games/cannons/plugin.c
games_cannons_cannons_la_LDFLAGS = $(MODULE_FLAGS)
games_cannons_cannons_la_LIBADD = games/cannons/libcannons.la $(KIT)

CANNONS_STAGE = tests/unit/cannons_stage.c tests/unit/cannons_stage.h
CANNONS_TEST_LIBS = games/cannons/libcannons.la $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/cannons_rules
tests_unit_cannons_rules_SOURCES = tests/unit/cannons_rules.c $(CANNONS_STAGE)
tests_unit_cannons_rules_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_cannons_rules_LDADD = $(CANNONS_TEST_LIBS)

UNIT_TESTS += tests/unit/cannons_shots
tests_unit_cannons_shots_SOURCES = tests/unit/cannons_shots.c $(CANNONS_STAGE)
tests_unit_cannons_shots_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_cannons_shots_LDADD = $(CANNONS_TEST_LIBS)

END_TO_END_TESTS += tests/e2e/cannons.py
