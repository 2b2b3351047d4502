noinst_LTLIBRARIES += games/menu/libmenu.la
games_menu_libmenu_la_SOURCES = \
	games/menu/layout.c \
	games/menu/layout.h \
	games/menu/menu.h \
	games/menu/pointing.c \
	games/menu/rules.c \
	games/menu/save.c

PLUGINS += games/menu/menu.la
games_menu_menu_la_SOURCES = \
	games/menu/look.h \
	games/menu/options.c \
	games/menu/options.h \
	games/menu/photo.c \
	games/menu/photo.h \
	games/menu/picture.h \
	games/menu/picture/art.c \
	games/menu/picture/art.h \
	games/menu/picture/cannons.c \
	games/menu/picture/cards.c \
	games/menu/picture/climber.c \
	games/menu/picture/draw.c \
	games/menu/picture/frame.h \
	games/menu/picture/generic.c \
	games/menu/picture/hall.c \
	games/menu/picture/kart.c \
	games/menu/picture/racer.c \
	games/menu/plugin.c \
	games/menu/sound.c \
	games/menu/sound.h
games_menu_menu_la_LDFLAGS = $(MODULE_FLAGS)
games_menu_menu_la_LIBADD = games/menu/libmenu.la $(KIT_IMAGES) $(KIT)

nobase_dist_pkgdata_DATA += profiles/arcade.ini

UNIT_TESTS += tests/unit/menu_rules
tests_unit_menu_rules_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_menu_rules_LDADD = games/menu/libmenu.la $(KIT) $(CMOCKA_LIBS)

END_TO_END_TESTS += tests/e2e/arcade.py tests/e2e/menu.py
