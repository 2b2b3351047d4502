# `make fuzz` runs each libFuzzer target for FUZZ_SECONDS; `make fuzz-script` runs one.
# They are built apart from all else, since they need clang and its coverage in every file.
FUZZ_CC = clang
FUZZ_SECONDS = 30
FUZZ_FLAGS = -std=c11 -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	$(AM_CPPFLAGS) $(RUNTIME_PREPROCESS) -I$(top_srcdir)
FUZZ_RUNS = fuzz-profile fuzz-script fuzz-expectation fuzz-journal

# The sources in a list that are under the given folders.
fuzz_sources = $(filter $(addsuffix /%,$(2)),$(1))
FUZZ_BASE = $(call fuzz_sources,$(runtime_libruntime_la_SOURCES),runtime/base) $(FOLDERS)
FUZZ_KIT = plugins/kit/fields.c plugins/kit/host.c plugins/kit/mistakes.c plugins/kit/names.c \
	plugins/kit/options.c plugins/kit/text.c plugins/kit/words.c
FUZZ_SHARED = tests/fuzz/every.h tests/fuzz/fuzz.h
FUZZ_LINK = $(MKDIR_P) fuzzers && $(FUZZ_CC) $(FUZZ_FLAGS) -o $@ $(filter %.c,$^) $(RUNTIME_LIBS) -lm

fuzzers/profile: tests/fuzz/profile.c $(FUZZ_SHARED) $(FUZZ_BASE) \
		$(call fuzz_sources,$(runtime_libruntime_la_SOURCES),runtime/profile)
	$(AM_V_CCLD)$(FUZZ_LINK) -Wl,--wrap=file_read

fuzzers/script: tests/fuzz/script.c $(FUZZ_SHARED) $(FUZZ_BASE) $(FUZZ_KIT) \
		runtime/flow/stream.c $(sensors_mock_libscript_la_SOURCES)
	$(AM_V_CCLD)$(FUZZ_LINK)

fuzzers/expectation: tests/fuzz/expectation.c $(FUZZ_SHARED) $(FUZZ_KIT) \
		$(plugins_expect_libjudge_la_SOURCES)
	$(AM_V_CCLD)$(FUZZ_LINK)

fuzzers/journal: tests/fuzz/journal.c $(FUZZ_SHARED) $(FUZZ_BASE) \
		runtime/flow/json_in.c runtime/flow/stream.c runtime/journal/reader.c
	$(AM_V_CCLD)$(FUZZ_LINK)

FUZZ_RUNS += fuzz-gloves
fuzzers/gloves: tests/fuzz/gloves.c $(FUZZ_SHARED) $(sensors_gloves_libpair_la_SOURCES)
	$(AM_V_CCLD)$(FUZZ_LINK)

FUZZ_RUNS += fuzz-tuio
fuzzers/tuio: tests/fuzz/tuio.c $(FUZZ_SHARED) $(TUIO_READER) plugins/kit/lens.c plugins/kit/maths.c
	$(AM_V_CCLD)$(FUZZ_LINK) $(LIBLO_CFLAGS) $(LIBLO_LIBS)

include tests/fuzz/markers.inc
include tests/fuzz/climber.inc
include tests/fuzz/kart.inc
include tests/fuzz/map.inc

# The corpus grows from run to run. An input that fails is left beside it.
.PHONY: fuzz $(FUZZ_RUNS)
fuzz: $(FUZZ_RUNS)
$(FUZZ_RUNS): fuzz-%: fuzzers/%
	@$(MKDIR_P) fuzzers/$*-corpus
	fuzzers/$* -max_total_time=$(FUZZ_SECONDS) -timeout=10 -close_fd_mask=2 -verbosity=0 \
		-print_funcs=0 -print_final_stats=1 -artifact_prefix=fuzzers/$*- \
		fuzzers/$*-corpus $(srcdir)/tests/fuzz/seeds/$*

CLEANFILES += $(FUZZ_RUNS:fuzz-%=fuzzers/%)
EXTRA_DIST += $(FUZZ_SHARED) tests/fuzz/journal.c tests/fuzz/seeds

# Seeded property tests, which also feed mutations to the targets above.
PROPERTY_PREPROCESS = $(RUNTIME_TEST_PREPROCESS) $(JANSSON_CFLAGS) \
	-DFUZZ_SEEDS='"$(abs_srcdir)/tests/fuzz/seeds"'
EXTRA_DIST += tests/unit/mutate.h

UNIT_TESTS += tests/unit/profile_property
tests_unit_profile_property_SOURCES = tests/unit/profile_property.c tests/fuzz/profile.c
tests_unit_profile_property_CPPFLAGS = $(PROPERTY_PREPROCESS)
tests_unit_profile_property_LDFLAGS = $(AM_LDFLAGS) -Wl,--wrap=file_read
tests_unit_profile_property_LDADD = $(RUNTIME_TEST_LIBS)

UNIT_TESTS += tests/unit/mock_property
tests_unit_mock_property_SOURCES = tests/unit/mock_property.c tests/fuzz/script.c
tests_unit_mock_property_CPPFLAGS = $(PROPERTY_PREPROCESS)
tests_unit_mock_property_LDADD = sensors/mock/libscript.la $(KIT) $(RUNTIME_TEST_LIBS)

UNIT_TESTS += tests/unit/expect_patterns
tests_unit_expect_patterns_SOURCES = tests/unit/expect_patterns.c tests/fuzz/expectation.c
tests_unit_expect_patterns_CPPFLAGS = $(PROPERTY_PREPROCESS)
tests_unit_expect_patterns_LDADD = plugins/expect/libjudge.la $(KIT) $(CMOCKA_LIBS)
