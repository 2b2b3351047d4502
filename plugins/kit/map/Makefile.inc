# The map reader is a library of its own, so that only the plugins that ask for it load libxml2.
KIT_MAP = plugins/kit/libmap.la $(KIT_IMAGES)
noinst_LTLIBRARIES += plugins/kit/libmap.la
plugins_kit_libmap_la_SOURCES = \
	plugins/kit/map/cells.c \
	plugins/kit/map/element.c \
	plugins/kit/map/element.h \
	plugins/kit/map/encodings.c \
	plugins/kit/map/files.c \
	plugins/kit/map/images.c \
	plugins/kit/map/json.c \
	plugins/kit/map/layers.c \
	plugins/kit/map/load.c \
	plugins/kit/map/objects.c \
	plugins/kit/map/outlines.c \
	plugins/kit/map/parts.h \
	plugins/kit/map/properties.c \
	plugins/kit/map/reader.c \
	plugins/kit/map/reader.h \
	plugins/kit/map/tilesets.c \
	plugins/kit/map/visit.c \
	plugins/kit/map/xml.c
plugins_kit_libmap_la_CPPFLAGS = $(AM_CPPFLAGS) $(MAP_CFLAGS)
plugins_kit_libmap_la_LIBADD = $(MAP_LIBS)

kit_HEADERS += plugins/kit/include/playfield/kit/map.h
lib_LIBRARIES += plugins/kit/libplayfield-map.a
plugins_kit_libplayfield_map_a_SOURCES = $(plugins_kit_libmap_la_SOURCES) \
	$(plugins_kit_libimages_la_SOURCES)
plugins_kit_libplayfield_map_a_CPPFLAGS = $(plugins_kit_libmap_la_CPPFLAGS) $(IMAGES_CFLAGS)
plugins_kit_libplayfield_map_a_CFLAGS = $(AM_CFLAGS) -fPIC
PKGCONFIG_TEMPLATES += plugins/kit/map/playfield-map.pc.in
