noinst_LTLIBRARIES += plugins/kit/libkit.la
plugins_kit_libkit_la_SOURCES = \
	plugins/kit/families.c \
	plugins/kit/family_tables.c \
	plugins/kit/family_tables.h \
	plugins/kit/contest.c \
	plugins/kit/contest_screens.c \
	plugins/kit/fields.c \
	plugins/kit/files.c \
	plugins/kit/objects.c \
	plugins/kit/options.c \
	plugins/kit/state.c \
	plugins/kit/gray.c \
	plugins/kit/blindness.c \
	plugins/kit/reporter.c \
	plugins/kit/lens.c \
	plugins/kit/pose.c \
	plugins/kit/gibbs.h \
	plugins/kit/space.c \
	plugins/kit/meshes/boxes.c \
	plugins/kit/meshes/builder.c \
	plugins/kit/meshes/builder.h \
	plugins/kit/meshes/grids.c \
	plugins/kit/meshes/lathes.c \
	plugins/kit/meshes/prisms.c \
	plugins/kit/meshes/tubes.c \
	plugins/kit/games.c \
	plugins/kit/ears.c \
	plugins/kit/geometry.c \
	plugins/kit/homography.c \
	plugins/kit/host.c \
	plugins/kit/least_squares.c \
	plugins/kit/plane_map.c \
	plugins/kit/maths.c \
	plugins/kit/mistakes.c \
	plugins/kit/names.c \
	plugins/kit/text.c \
	plugins/kit/words.c \
	plugins/kit/pads.c \
	plugins/kit/records.c \
	plugins/kit/laps.c \
	plugins/kit/ghost.c \
	plugins/kit/rounds.c \
	plugins/kit/sides.c \
	plugins/kit/seats.c \
	plugins/kit/scene.c \
	plugins/kit/sound.c \
	plugins/kit/brush.c \
	plugins/kit/lettering.c \
	plugins/kit/paint.c \
	plugins/kit/results.c \
	plugins/kit/screens.c \
	plugins/kit/sprites.c \
	plugins/kit/video.c \
	plugins/kit/video_color.c
plugins_kit_libkit_la_LIBADD = -lm

kitdir = $(includedir)/playfield/kit
kit_HEADERS = \
	plugins/kit/include/playfield/kit/actors.h \
	plugins/kit/include/playfield/kit/blindness.h \
	plugins/kit/include/playfield/kit/brush.h \
	plugins/kit/include/playfield/kit/contest.h \
	plugins/kit/include/playfield/kit/events.h \
	plugins/kit/include/playfield/kit/fields.h \
	plugins/kit/include/playfield/kit/geometry.h \
	plugins/kit/include/playfield/kit/gray.h \
	plugins/kit/include/playfield/kit/homography.h \
	plugins/kit/include/playfield/kit/host.h \
	plugins/kit/include/playfield/kit/laps.h \
	plugins/kit/include/playfield/kit/least_squares.h \
	plugins/kit/include/playfield/kit/lens.h \
	plugins/kit/include/playfield/kit/lens_board.h \
	plugins/kit/include/playfield/kit/maths.h \
	plugins/kit/include/playfield/kit/meshes.h \
	plugins/kit/include/playfield/kit/objects.h \
	plugins/kit/include/playfield/kit/pads.h \
	plugins/kit/include/playfield/kit/paint.h \
	plugins/kit/include/playfield/kit/plane_map.h \
	plugins/kit/include/playfield/kit/random.h \
	plugins/kit/include/playfield/kit/records.h \
	plugins/kit/include/playfield/kit/reporter.h \
	plugins/kit/include/playfield/kit/rounds.h \
	plugins/kit/include/playfield/kit/scene.h \
	plugins/kit/include/playfield/kit/screens.h \
	plugins/kit/include/playfield/kit/seats.h \
	plugins/kit/include/playfield/kit/sides.h \
	plugins/kit/include/playfield/kit/sound.h \
	plugins/kit/include/playfield/kit/space.h \
	plugins/kit/include/playfield/kit/sprites.h \
	plugins/kit/include/playfield/kit/state.h \
	plugins/kit/include/playfield/kit/vector.h \
	plugins/kit/include/playfield/kit/video.h

# Only Playfield's own plugins use these, so they may change in any version.
noinst_HEADERS = \
	plugins/kit/include/playfield/kit/ears.h \
	plugins/kit/include/playfield/kit/families.h \
	plugins/kit/include/playfield/kit/files.h \
	plugins/kit/include/playfield/kit/games.h \
	plugins/kit/include/playfield/kit/mistakes.h \
	plugins/kit/include/playfield/kit/pose.h \
	plugins/kit/include/playfield/kit/text.h

# The same kit for other people's plugins. Without GStreamer and the mixer, it needs only libm.
lib_LIBRARIES = plugins/kit/libplayfield-kit.a
plugins_kit_libplayfield_kit_a_SOURCES = $(plugins_kit_libkit_la_SOURCES)
plugins_kit_libplayfield_kit_a_CFLAGS = $(AM_CFLAGS) -fPIC
ARFLAGS = cr

PKGCONFIG_TEMPLATES = plugins/include/playfield.pc.in plugins/kit/playfield-kit.pc.in
EXTRA_DIST += $(PKGCONFIG_TEMPLATES)
dist_pkgdata_DATA = plugins/include/plugin.map
pkgconfigdir = $(libdir)/pkgconfig

# Writes the pkg-config files into the folder $(1). $(2) gives each @NAME@ a folder, as NAME=PATH.
# They hold paths from their own place, so an installation works when staged or moved.
write_pkgconfig = $(MKDIR_P) $(1) && for source in $(PKGCONFIG_TEMPLATES); do \
	file=$(1)/$$(basename $$source .in); \
	sed 's|@version@|$(PACKAGE_VERSION)|; s|@sanitize@|$(SANITIZE)|' \
		$(srcdir)/$$source >"$$file" && chmod 644 "$$file" || exit; \
	for place in $(2); do \
		path=$$(realpath -m --relative-to=$(1) "$$(echo "$$place" | cut -d= -f2-)" | \
			sed "s/[ ']/\\\\&/g; s/[\\&|]/\\\\&/g") && \
		sed -i "s|@$${place%%=*}@|\$${pcfiledir}/$$path|" "$$file" || exit; done; done

# The build folder serves as an SDK too. The one recipe also writes the other .pc files.
noinst_DATA = lib/pkgconfig/playfield.pc
lib/pkgconfig/playfield.pc: $(PKGCONFIG_TEMPLATES) Makefile
	$(AM_V_GEN)$(call write_pkgconfig,lib/pkgconfig,bindir=bin libdir=plugins/kit \
		plugindir=lib/playfield datadir=$(srcdir)/plugins/include \
		includedir=$(srcdir)/plugins/include kitincludedir=$(srcdir)/plugins/kit/include)

install-data-local:
	$(AM_V_GEN)$(call write_pkgconfig,"$(DESTDIR)$(pkgconfigdir)", \
		"bindir=$(DESTDIR)$(bindir)" "libdir=$(DESTDIR)$(libdir)" \
		"plugindir=$(DESTDIR)$(plugindir)" "datadir=$(DESTDIR)$(pkgdatadir)" \
		"includedir=$(DESTDIR)$(includedir)" "kitincludedir=$(DESTDIR)$(includedir)")

uninstall-hook:
	for source in $(PKGCONFIG_TEMPLATES); do \
		rm -f "$(DESTDIR)$(pkgconfigdir)/$$(basename $$source .in)"; done

if HAVE_GSTREAMER
KIT_GSTREAMER = plugins/kit/libgstreamer.la
noinst_LTLIBRARIES += plugins/kit/libgstreamer.la
plugins_kit_libgstreamer_la_SOURCES = \
	plugins/kit/gstreamer.c \
	plugins/kit/include/playfield/kit/gstreamer.h
plugins_kit_libgstreamer_la_CPPFLAGS = $(AM_CPPFLAGS) $(GSTREAMER_CFLAGS)
plugins_kit_libgstreamer_la_LIBADD = $(GSTREAMER_LIBS)
endif

if HAVE_SNDFILE
KIT_MIXER = plugins/kit/libmixer.la
noinst_LTLIBRARIES += plugins/kit/libmixer.la
plugins_kit_libmixer_la_SOURCES = \
	plugins/kit/include/playfield/kit/mixer.h \
	plugins/kit/mixer/block.h \
	plugins/kit/mixer/effects.c \
	plugins/kit/mixer/effects.h \
	plugins/kit/mixer/intake.c \
	plugins/kit/mixer/intake.h \
	plugins/kit/mixer/mixer.c \
	plugins/kit/mixer/samples.c \
	plugins/kit/mixer/samples.h \
	plugins/kit/mixer/voice.c \
	plugins/kit/mixer/voice.h
plugins_kit_libmixer_la_CPPFLAGS = $(AM_CPPFLAGS) $(SNDFILE_CFLAGS)
plugins_kit_libmixer_la_LIBADD = $(SNDFILE_LIBS)

UNIT_TESTS += tests/unit/kit_mixer
tests_unit_kit_mixer_SOURCES = tests/unit/kit_mixer.c $(SOUND_STAGE)
tests_unit_kit_mixer_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_kit_mixer_LDADD = $(KIT_MIXER) $(KIT) $(CMOCKA_LIBS)
endif

SOUND_STAGE = tests/unit/sound_stage.c tests/unit/sound_stage.h

UNIT_TESTS += tests/unit/kit_fitting
tests_unit_kit_fitting_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_kit_fitting_LDADD = $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/kit_maths
tests_unit_kit_maths_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_kit_maths_LDADD = $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/kit_records
tests_unit_kit_records_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_kit_records_LDADD = $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/kit_seats
tests_unit_kit_seats_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_kit_seats_LDADD = $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/kit_drawing
tests_unit_kit_drawing_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_kit_drawing_LDADD = $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/kit_meshes
tests_unit_kit_meshes_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_kit_meshes_LDADD = $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/kit_laps
tests_unit_kit_laps_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_kit_laps_LDADD = $(KIT) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/kit_contest
tests_unit_kit_contest_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_kit_contest_LDADD = $(KIT) $(CMOCKA_LIBS)
