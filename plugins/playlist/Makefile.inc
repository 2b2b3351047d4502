noinst_LTLIBRARIES += plugins/playlist/librota.la
plugins_playlist_librota_la_SOURCES = \
	plugins/playlist/rota.c \
	plugins/playlist/rota.h \
	plugins/playlist/visitors.c \
	plugins/playlist/visitors.h

PLUGINS += plugins/playlist/playlist.la
plugins_playlist_playlist_la_SOURCES = plugins/playlist/plugin.c
plugins_playlist_playlist_la_LDFLAGS = $(MODULE_FLAGS)
plugins_playlist_playlist_la_LIBADD = plugins/playlist/librota.la $(KIT)

UNIT_TESTS += tests/unit/playlist_rota
tests_unit_playlist_rota_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_playlist_rota_LDADD = plugins/playlist/librota.la $(KIT) $(CMOCKA_LIBS)
