noinst_LTLIBRARIES += games/climber/libclimber.la
games_climber_libclimber_la_SOURCES = \
	games/climber/actors.c \
	games/climber/actors.h \
	games/climber/body.c \
	games/climber/body.h \
	games/climber/bot.c \
	games/climber/bot.h \
	games/climber/changes.c \
	games/climber/changes.h \
	games/climber/climb.c \
	games/climber/editor.c \
	games/climber/editor.h \
	games/climber/figure.c \
	games/climber/figure.h \
	games/climber/game.h \
	games/climber/haptics.c \
	games/climber/picker.c \
	games/climber/picker.h \
	games/climber/player.c \
	games/climber/player.h \
	games/climber/resting.c \
	games/climber/resting.h \
	games/climber/route.c \
	games/climber/route.h \
	games/climber/rules.c \
	games/climber/save.c \
	games/climber/screen.h \
	games/climber/tuning.h \
	games/climber/wall.c \
	games/climber/wall.h \
	games/climber/wall_designs.c \
	games/climber/wall_text.c

PLUGINS += games/climber/climber.la
games_climber_climber_la_SOURCES = \
	games/climber/options.c \
	games/climber/options.h \
	games/climber/picture.h \
	games/climber/picture/art.h \
	games/climber/picture/cards.c \
	games/climber/picture/cliff.c \
	games/climber/picture/climber.c \
	games/climber/picture/draw.c \
	games/climber/picture/figure_art.c \
	games/climber/picture/form.c \
	games/climber/picture/frame.c \
	games/climber/picture/frame.h \
	games/climber/picture/hud.c \
	games/climber/picture/land_art.c \
	games/climber/picture/prop_art.c \
	games/climber/picture/rock_art.c \
	games/climber/picture/rocks.c \
	games/climber/picture/rocks.h \
	games/climber/picture/screens.c \
	games/climber/picture/sky.c \
	games/climber/picture/weather.c \
	games/climber/picture/widgets.c \
	games/climber/picture/workshop.c \
	games/climber/plugin.c \
	games/climber/sound.c \
	games/climber/sound.h \
	games/climber/store.c \
	games/climber/store.h \
	games/climber/texts.h
games_climber_climber_la_LDFLAGS = $(MODULE_FLAGS)
games_climber_climber_la_LIBADD = games/climber/libclimber.la $(KIT)

EXTRA_DIST += tests/e2e/climbing.py

UNIT_TESTS += tests/unit/climber_figure
tests_unit_climber_figure_SOURCES = tests/unit/climber_figure.c
tests_unit_climber_figure_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_climber_figure_LDADD = games/climber/libclimber.la $(KIT) $(CMOCKA_LIBS)

END_TO_END_TESTS += tests/e2e/climber_picture.py
