noinst_LTLIBRARIES += games/kart/libkart.la
games_kart_libkart_la_SOURCES = \
	games/kart/actors.c \
	games/kart/actors.h \
	games/kart/haptics.c \
	games/kart/haptics.h \
	games/kart/body.c \
	games/kart/bots.c \
	games/kart/cameras.c \
	games/kart/collisions.c \
	games/kart/controls.c \
	games/kart/drift.c \
	games/kart/feelers.c \
	games/kart/game.h \
	games/kart/handling.c \
	games/kart/items.c \
	games/kart/lanes.c \
	games/kart/lanes.h \
	games/kart/panes.c \
	games/kart/panes.h \
	games/kart/parts.h \
	games/kart/progress.c \
	games/kart/race.c \
	games/kart/rescue.c \
	games/kart/rules.c \
	games/kart/save.c \
	games/kart/springs.c \
	games/kart/track/building.h \
	games/kart/track/features.c \
	games/kart/track/ground.c \
	games/kart/track/island.c \
	games/kart/track/plan.c \
	games/kart/track/plan.h \
	games/kart/track/props.c \
	games/kart/track/road.c \
	games/kart/track/stations.c \
	games/kart/track/track.c \
	games/kart/track/track.h \
	games/kart/tuning.h \
	games/kart/water.c \
	games/kart/wheels.c

include games/kart/picture/Makefile.inc
include games/kart/hud/Makefile.inc

PLUGINS += games/kart/kart.la
games_kart_kart_la_SOURCES = \
	$(KART_PICTURE) \
	$(KART_HUD) \
	games/kart/hud.h \
	games/kart/look.h \
	games/kart/options.c \
	games/kart/options.h \
	games/kart/picture.h \
	games/kart/plugin.c \
	games/kart/sound.h \
	games/kart/texts.h
games_kart_kart_la_LDFLAGS = $(MODULE_FLAGS)
games_kart_kart_la_LIBADD = games/kart/libkart.la $(KIT)

nobase_dist_pkgdata_DATA += profiles/kart.ini profiles/islands/high-head.txt \
	profiles/islands/palm-bay.txt

# The plugin holds one track as a C string, so that it needs no file.
BUILT_SOURCES += profiles/islands/palm-bay.txt.inc
CLEANFILES += profiles/islands/palm-bay.txt.inc
profiles/islands/palm-bay.txt.inc: profiles/islands/palm-bay.txt
	$(AM_V_GEN)$(MKDIR_P) $(@D) && sed 's/#.*//; s/.*/"&\\n"/' $< >$@

KART_TEST_LIBS = games/kart/libkart.la $(KIT) $(CMOCKA_LIBS)
