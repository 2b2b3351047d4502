# The glTF loader is a library of its own, so that only the plugins that ask for it load Assimp.
EXTRA_DIST += plugins/kit/playfield-gltf.pc.in
END_TO_END_TESTS += tests/e2e/kit_gltf.py
EXTRA_DIST += tests/e2e/gltf_files.py

if HAVE_GLTF
KIT_GLTF = plugins/kit/libgltf.la $(KIT_IMAGES)
noinst_LTLIBRARIES += plugins/kit/libgltf.la
plugins_kit_libgltf_la_SOURCES = \
	plugins/kit/gltf/import.c \
	plugins/kit/gltf/load.c \
	plugins/kit/gltf/materials.c \
	plugins/kit/gltf/materials.h \
	plugins/kit/gltf/model.c \
	plugins/kit/gltf/source.c \
	plugins/kit/gltf/source.h \
	plugins/kit/gltf/vet.c
plugins_kit_libgltf_la_CPPFLAGS = $(AM_CPPFLAGS) $(GLTF_CFLAGS)
plugins_kit_libgltf_la_LIBADD = $(GLTF_LIBS)

kit_HEADERS += plugins/kit/include/playfield/kit/gltf.h
lib_LIBRARIES += plugins/kit/libplayfield-gltf.a
plugins_kit_libplayfield_gltf_a_SOURCES = $(plugins_kit_libgltf_la_SOURCES) \
	$(plugins_kit_libimages_la_SOURCES)
plugins_kit_libplayfield_gltf_a_CPPFLAGS = $(plugins_kit_libgltf_la_CPPFLAGS) $(IMAGES_CFLAGS)
plugins_kit_libplayfield_gltf_a_CFLAGS = $(AM_CFLAGS) -fPIC
PKGCONFIG_TEMPLATES += plugins/kit/playfield-gltf.pc.in

check_LTLIBRARIES += tests/plugins/gltf_facts.la
tests_plugins_gltf_facts_la_SOURCES = tests/plugins/gltf_facts.c
tests_plugins_gltf_facts_la_CPPFLAGS = $(TEST_CPPFLAGS)
tests_plugins_gltf_facts_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_gltf_facts_la_LIBADD = $(KIT_GLTF) $(KIT)
endif
