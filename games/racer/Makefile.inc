# From a map to a track. playfield-map uses it too.
RACER_TRACK = games/racer/libtrack.la
noinst_LTLIBRARIES += games/racer/libtrack.la
games_racer_libtrack_la_SOURCES = \
	games/racer/track/gates.c \
	games/racer/track/grid.c \
	games/racer/track/ground.c \
	games/racer/track/layers.c \
	games/racer/track/line.c \
	games/racer/track/prop_kinds.c \
	games/racer/track/search.c \
	games/racer/track/sense.c \
	games/racer/track/survey.h \
	games/racer/track/terrain.c \
	games/racer/track/track.c \
	games/racer/track/track.h \
	games/racer/track/zones.c \
	games/racer/track/zones.h
games_racer_libtrack_la_LIBADD = $(KIT_MAP)

RACER_SHADERS = games/racer/circuit/picture/glass.frag games/racer/circuit/picture/tile.frag
RACER_WORDS = $(RACER_SHADERS:=.inc)
EXTRA_DIST += $(RACER_SHADERS) games/racer/circuit/picture/region.glsl
BUILT_SOURCES += $(RACER_WORDS)
CLEANFILES += $(RACER_WORDS)
$(RACER_WORDS): games/racer/circuit/picture/region.glsl

noinst_LTLIBRARIES += games/racer/libracer.la
games_racer_libracer_la_LIBADD = $(RACER_TRACK)
games_racer_libracer_la_SOURCES = \
	games/racer/actors.c \
	games/racer/actors.h \
	games/racer/haptics.c \
	games/racer/haptics.h \
	games/racer/arena.c \
	games/racer/arena.h \
	games/racer/bots.c \
	games/racer/checkpoints.c \
	games/racer/circuit/circuit.h \
	games/racer/circuit/circuit_options.c \
	games/racer/circuit/circuit_options.h \
	games/racer/circuit/driving.c \
	games/racer/circuit/elimination.c \
	games/racer/circuit/eyes.c \
	games/racer/circuit/handling.h \
	games/racer/circuit/hazards.c \
	games/racer/circuit/picture/circuit_picture.c \
	games/racer/circuit/picture/craft_art.c \
	games/racer/circuit/picture/crafts.c \
	games/racer/circuit/picture/dashboard.c \
	games/racer/circuit/picture/fences.c \
	games/racer/circuit/picture/heavens.c \
	games/racer/circuit/picture/moon.c \
	games/racer/circuit/picture/packs.c \
	games/racer/circuit/picture/props.c \
	games/racer/circuit/picture/scenery.h \
	games/racer/circuit/picture/standings.c \
	games/racer/circuit/picture/still.c \
	games/racer/circuit/picture/tiles.c \
	games/racer/circuit/pilots.c \
	games/racer/circuit/progress.c \
	games/racer/circuit/race.c \
	games/racer/circuit/race.h \
	games/racer/damage.c \
	games/racer/game.h \
	games/racer/pickups.c \
	games/racer/physics.c \
	games/racer/pens.c \
	games/racer/physics.h \
	games/racer/picture.h \
	games/racer/picture/art.h \
	games/racer/picture/draw.c \
	games/racer/picture/effects.c \
	games/racer/picture/frame.c \
	games/racer/picture/frame.h \
	games/racer/picture/guidance.c \
	games/racer/picture/hud.c \
	games/racer/picture/hull.c \
	games/racer/picture/hull.h \
	games/racer/picture/item_art.c \
	games/racer/picture/items.c \
	games/racer/picture/light_art.c \
	games/racer/picture/particles.c \
	games/racer/picture/screens.c \
	games/racer/picture/ship_art.c \
	games/racer/picture/ships.c \
	games/racer/picture/sky.c \
	games/racer/picture/table.c \
	games/racer/push_out.c \
	games/racer/places.c \
	games/racer/routes.c \
	games/racer/routes.h \
	games/racer/rules.c \
	games/racer/save.c \
	games/racer/texts.h \
	games/racer/sound.c \
	games/racer/sound.h \
	games/racer/sound_band.c \
	games/racer/sound_effects.c \
	games/racer/sound_score.c \
	games/racer/tuning.h \
	games/racer/weapons.c \
	games/racer/vehicles.c

PLUGINS += games/racer/racer.la
games_racer_racer_la_SOURCES = games/racer/options.c games/racer/options.h games/racer/plugin.c
games_racer_racer_la_LDFLAGS = $(MODULE_FLAGS)
games_racer_racer_la_LIBADD = games/racer/libracer.la $(KIT)

RACER_STAGE = tests/unit/racer_stage.c tests/unit/racer_stage.h
RACER_JUDGE = tests/unit/racer_judge.c tests/unit/racer_judge.h
RACER_TEST_LIBS = games/racer/libracer.la $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/racer_balance
tests_unit_racer_balance_SOURCES = tests/unit/racer_balance.c $(RACER_STAGE)
tests_unit_racer_balance_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_racer_balance_LDADD = $(RACER_TEST_LIBS)

UNIT_TESTS += tests/unit/racer_bots
tests_unit_racer_bots_SOURCES = tests/unit/racer_bots.c $(RACER_STAGE)
tests_unit_racer_bots_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_racer_bots_LDADD = $(RACER_TEST_LIBS)

UNIT_TESTS += tests/unit/racer_physics
tests_unit_racer_physics_SOURCES = tests/unit/racer_physics.c $(RACER_STAGE)
tests_unit_racer_physics_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_racer_physics_LDADD = $(RACER_TEST_LIBS)

UNIT_TESTS += tests/unit/racer_picture
tests_unit_racer_picture_SOURCES = tests/unit/racer_picture.c $(RACER_STAGE)
tests_unit_racer_picture_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_racer_picture_LDFLAGS = $(AM_LDFLAGS) -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
tests_unit_racer_picture_LDADD = $(RACER_TEST_LIBS)

UNIT_TESTS += tests/unit/racer_property
tests_unit_racer_property_SOURCES = tests/unit/racer_property.c $(RACER_STAGE) $(RACER_JUDGE)
tests_unit_racer_property_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_racer_property_LDADD = $(RACER_TEST_LIBS)

UNIT_TESTS += tests/unit/racer_rules
tests_unit_racer_rules_SOURCES = tests/unit/racer_rules.c $(RACER_STAGE)
tests_unit_racer_rules_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_racer_rules_LDADD = $(RACER_TEST_LIBS)

UNIT_TESTS += tests/unit/racer_save
tests_unit_racer_save_SOURCES = tests/unit/racer_save.c $(RACER_STAGE)
tests_unit_racer_save_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_racer_save_LDADD = $(RACER_TEST_LIBS)

UNIT_TESTS += tests/unit/racer_sound
tests_unit_racer_sound_SOURCES = tests/unit/racer_sound.c $(RACER_STAGE) $(SOUND_STAGE)
tests_unit_racer_sound_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_racer_sound_LDADD = $(RACER_TEST_LIBS)

check_LTLIBRARIES += tests/plugins/racer_script.la
tests_plugins_racer_script_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_racer_script_la_LIBADD = $(KIT)
END_TO_END_TESTS += tests/e2e/racer.py tests/e2e/racer_items.py tests/e2e/racer_rounds.py
EXTRA_DIST += tests/e2e/racer_case.py

END_TO_END_TESTS += tests/e2e/table_racer.py
END_TO_END_TESTS += tests/e2e/racer_picture.py

END_TO_END_TESTS += tests/e2e/circuit_bots.py tests/e2e/circuit_picture.py \
	tests/e2e/circuit_editor.py tests/e2e/circuit_rules.py
EXTRA_DIST += tests/e2e/circuit_case.py

UNIT_TESTS += tests/unit/racer_zones
tests_unit_racer_zones_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_racer_zones_LDADD = $(RACER_TEST_LIBS)
