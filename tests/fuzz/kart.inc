FUZZ_RUNS += fuzz-island
fuzzers/island: tests/fuzz/island.c $(FUZZ_SHARED) $(games_kart_libkart_la_SOURCES) \
		$(plugins_kit_libkit_la_SOURCES)
	$(AM_V_CCLD)$(FUZZ_LINK)
EXTRA_DIST += tests/fuzz/island.c
