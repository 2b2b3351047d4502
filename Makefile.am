# One Makefile for the whole tree. Each folder lists its own files and tests in a Makefile.inc.
ACLOCAL_AMFLAGS = -I build-aux

WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla \
	-Wno-format-truncation -Wno-missing-field-initializers $(WERROR)

# Includes point one way: the runtime sees the ABI; a plugin also sees the kit and its own folder.
ABI_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir)/plugins/include
AM_CPPFLAGS = $(ABI_CPPFLAGS) -I$(top_srcdir)/plugins/kit/include
# Without contraction, a game's arithmetic gives the same bits at every level of optimisation.
AM_CFLAGS = -std=c11 -pthread -fvisibility=hidden -ffp-contract=off $(WARNINGS) $(SANITIZE)
AM_LDFLAGS = $(SANITIZE)

plugindir = $(libdir)/playfield
# Without an -rpath, libtool makes no shared object. It does not write the path into the file.
MODULE_FLAGS = $(AM_LDFLAGS) -module -avoid-version -shared -rpath /nowhere -Wl,-z,defs \
	-export-symbols-regex '^playfield_plugin$$'
KIT = plugins/kit/libkit.la

# Tests include what they test by its path from the root.
TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(top_srcdir) $(CMOCKA_CFLAGS)
TEST_MODULE_FLAGS = $(MODULE_FLAGS)

# libtool cannot link for, or install to, a folder with a blank in its name. So it is told that
# nothing is installed, and install-exec-local copies the COMMANDS and the PLUGINS.
COMMANDS =
PLUGINS =
noinst_PROGRAMS = $(COMMANDS)
noinst_LTLIBRARIES = $(PLUGINS)
check_LTLIBRARIES =
EXTRA_PROGRAMS =
BUILT_SOURCES =
CLEANFILES = $(EXTRA_PROGRAMS)
UNIT_TESTS =
TEST_TOOLS =
END_TO_END_TESTS =
THREADED_TESTS =
BENCHMARKS =
EXTRA_DIST = packages.txt play scripts docs

abidir = $(includedir)/playfield
abi_HEADERS = \
	plugins/include/playfield/control.h \
	plugins/include/playfield/effect.glsl \
	plugins/include/playfield/material.glsl \
	plugins/include/playfield/plugin.h \
	plugins/include/playfield/scene.h \
	plugins/include/playfield/sound.h \
	plugins/include/playfield/space.h \
	plugins/include/playfield/streams.h \
	plugins/include/playfield/video.h

nobase_dist_pkgdata_DATA = profiles/askew-table.ini profiles/markers.ini profiles/table-racer.ini \
	profiles/circuit.ini \
	profiles/cannons.ini profiles/site/cannons.ini profiles/site/cannons-markers.pdf \
	profiles/climber.ini profiles/site/climber.ini profiles/site/climber-gloves.ini \
	profiles/site/table-racer.ini profiles/site/markers.ini

dist_doc_DATA = README.md CREDITS.md LICENSE
manualdir = $(docdir)/docs
manual_imagesdir = $(manualdir)/images
manual_examplesdir = $(manualdir)/examples
manual_DATA = $(wildcard $(srcdir)/docs/*.md)
manual_images_DATA = $(wildcard $(srcdir)/docs/images/*.*)
manual_examples_DATA = $(wildcard $(srcdir)/docs/examples/*.*)

include runtime/Makefile.inc
include runtime/tools/Makefile.inc
include runtime/tools/validate/Makefile.inc
include plugins/kit/Makefile.inc
include plugins/kit/images/Makefile.inc
include plugins/kit/gltf/Makefile.inc
include plugins/kit/map/Makefile.inc
include plugins/audio/Makefile.inc
include plugins/expect/Makefile.inc
include plugins/hours/Makefile.inc
include plugins/playlist/Makefile.inc
include plugins/metrics/Makefile.inc
include plugins/osc/Makefile.inc
include plugins/recorder/Makefile.inc
include plugins/template/Makefile.inc
include plugins/vulkan/Makefile.inc
include sensors/camera/Makefile.inc
include sensors/gamepad/Makefile.inc
include sensors/gloves/Makefile.inc
include sensors/hands/Makefile.inc
include sensors/keyboard/Makefile.inc
include sensors/markers/Makefile.inc
include sensors/mock/Makefile.inc
include sensors/obstacles/Makefile.inc
include sensors/simulator/Makefile.inc
include sensors/tuio/Makefile.inc
include games/calibrate/Makefile.inc
include games/cannons/Makefile.inc
include games/climber/Makefile.inc
include games/kart/Makefile.inc
include games/menu/Makefile.inc
include games/racer/Makefile.inc
include systemd/Makefile.inc
include man/Makefile.inc
include completion/Makefile.inc
include debian/Makefile.inc
include tools/map/Makefile.inc
include tools/tracks/Makefile.inc
include tools/marker/Makefile.inc
include tests/climber.inc
include tests/kart.inc
include tests/runtime.inc
include tests/soak.inc
include tests/bench/Makefile.inc
include tests/fuzz/Makefile.inc
include tests/Makefile.inc
include tests/sdk/Makefile.inc
include tests/v1.inc

# A shader becomes a list of words, for a C file to include.
compile_shader = $(MKDIR_P) $(@D) && \
	$(GLSLANG) --quiet -V -I$(top_srcdir)/plugins/include -x -o $@ $<
SHADER_INTERFACE = $(filter %.glsl,$(abi_HEADERS))
%.frag.inc: %.frag $(SHADER_INTERFACE)
	$(AM_V_GEN)$(compile_shader)
%.vert.inc: %.vert $(SHADER_INTERFACE)
	$(AM_V_GEN)$(compile_shader)
%.comp.inc: %.comp
	$(AM_V_GEN)$(compile_shader)

# Links each of the libtool modules $(1) into the folder $(2), as NAME.so.
link_modules = $(MKDIR_P) $(2) && for module in $(1); do \
	name=$$(basename $$module .la).so; \
	ln -sf "$(abs_builddir)/$$(dirname $$module)/.libs/$$name" $(2)/$$name || exit; done

# The build folder is laid out as an installation is, so that bin/playfield runs from it.
all-local: $(PLUGINS)
	@$(call link_modules,$(PLUGINS),lib/playfield)
	@$(MKDIR_P) share/playfield
	@ln -sfn "$(abs_srcdir)/profiles" share/playfield/profiles

# The script shares its name with a target, so in EXTRA_DIST it would run the tests.
dist-hook:
	cp -p $(srcdir)/check $(distdir)/

clean-local:
	rm -rf lib partners share test-install test-plugins

install-exec-local: $(COMMANDS) $(PLUGINS)
	$(MKDIR_P) "$(DESTDIR)$(bindir)" "$(DESTDIR)$(plugindir)"
	$(INSTALL_PROGRAM) $(COMMANDS) "$(DESTDIR)$(bindir)"
	$(INSTALL_PROGRAM) $(join $(dir $(PLUGINS)),$(patsubst %.la,.libs/%.so,$(notdir $(PLUGINS)))) \
		"$(DESTDIR)$(plugindir)"

uninstall-local:
	for command in $(notdir $(COMMANDS)); do rm -f "$(DESTDIR)$(bindir)/$$command"; done
	for module in $(PLUGINS); do \
		rm -f "$(DESTDIR)$(plugindir)/$$(basename $$module .la).so"; done
