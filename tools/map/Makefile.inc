COMMANDS += bin/playfield-map
bin_playfield_map_SOURCES = \
	tools/map/host.c \
	tools/map/host.h \
	tools/map/main.c \
	tools/map/picture.c \
	tools/map/picture.h \
	tools/map/raster.c \
	tools/map/raster.h \
	tools/map/report.c \
	tools/map/report.h
bin_playfield_map_CPPFLAGS = $(AM_CPPFLAGS) -I$(top_srcdir) $(IMAGES_CFLAGS)
bin_playfield_map_LDADD = $(RACER_TRACK) $(KIT)

END_TO_END_TESTS += \
	tests/e2e/map_pictures.py \
	tests/e2e/map_real.py \
	tests/e2e/map_refusals.py
EXTRA_DIST += tests/e2e/map_case.py
