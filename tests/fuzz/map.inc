# The map reader tells formats by their content, so its two targets differ only in their seeds.
FUZZ_RUNS += fuzz-map-tmx fuzz-map-json fuzz-image
fuzzers/map-tmx: tests/fuzz/map.c $(FUZZ_SHARED) $(FUZZ_KIT) $(MAP_TEST_HOST) plugins/kit/maths.c \
		$(plugins_kit_libmap_la_SOURCES) $(plugins_kit_libimages_la_SOURCES)
	$(AM_V_CCLD)$(FUZZ_LINK) $(MAP_CFLAGS) $(IMAGES_CFLAGS) $(MAP_LIBS) $(IMAGES_LIBS)

fuzzers/map-json: fuzzers/map-tmx
	$(AM_V_GEN)cp fuzzers/map-tmx $@

fuzzers/image: tests/fuzz/image.c $(FUZZ_SHARED) $(plugins_kit_libimages_la_SOURCES)
	$(AM_V_CCLD)$(FUZZ_LINK) $(IMAGES_CFLAGS) $(IMAGES_LIBS)

EXTRA_DIST += tests/fuzz/image.c

UNIT_TESTS += tests/unit/kit_map
MAP_TEST_HOST = tests/unit/map_host.c tests/unit/map_host.h
tests_unit_kit_map_SOURCES = tests/unit/kit_map.c tests/fuzz/map.c $(MAP_TEST_HOST)
tests_unit_kit_map_CPPFLAGS = $(PROPERTY_PREPROCESS)
tests_unit_kit_map_LDADD = $(KIT_MAP) $(KIT) $(CMOCKA_LIBS)
