# The glTF loader and the map reader share this, and each installed archive holds a copy.
# It must be linked once, so a module that needs both names $(KIT_MAP) and plugins/kit/libgltf.la.
KIT_IMAGES = plugins/kit/libimages.la
noinst_LTLIBRARIES += plugins/kit/libimages.la
plugins_kit_libimages_la_SOURCES = \
	plugins/kit/images/bmp.c \
	plugins/kit/images/gif.c \
	plugins/kit/images/images.c \
	plugins/kit/images/images.h \
	plugins/kit/images/jpeg.c \
	plugins/kit/images/png.c
plugins_kit_libimages_la_CPPFLAGS = $(AM_CPPFLAGS) $(IMAGES_CFLAGS)
plugins_kit_libimages_la_LIBADD = $(IMAGES_LIBS)
