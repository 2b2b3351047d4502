RUNTIME_PREPROCESS = $(ABI_CPPFLAGS) -I$(top_srcdir)/runtime -I$(top_builddir) $(RUNTIME_CFLAGS)

# In a file, and not as flags, so that configuring another prefix rebuilds what uses it.
FOLDERS = runtime/base/folders.inc
BUILT_SOURCES += $(FOLDERS)
CLEANFILES += $(FOLDERS)
from_bindir = $$(realpath -ms --relative-to="$(bindir)" "$(1)")
$(FOLDERS): Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && printf '#define %s "%s"\n' BINDIR "$(bindir)" \
		PLUGINDIR "$(plugindir)" PLUGINDIR_FROM_BINDIR "$(call from_bindir,$(plugindir))" \
		PKGDATADIR "$(pkgdatadir)" PKGDATADIR_FROM_BINDIR "$(call from_bindir,$(pkgdatadir))" \
		>$@.tmp && mv $@.tmp $@

COMMANDS += bin/playfield
bin_playfield_SOURCES = runtime/main.c
bin_playfield_CPPFLAGS = $(RUNTIME_PREPROCESS)
bin_playfield_LDADD = runtime/libruntime.la

# All but main, so that the unit tests can link it.
noinst_LTLIBRARIES += runtime/libruntime.la
runtime_libruntime_la_CPPFLAGS = $(RUNTIME_PREPROCESS)
runtime_libruntime_la_LIBADD = $(RUNTIME_LIBS) -ldl
runtime_libruntime_la_SOURCES = \
	runtime/base/arena.c \
	runtime/base/arena.h \
	runtime/base/digest.c \
	runtime/base/digest.h \
	runtime/base/encoding.c \
	runtime/base/files.c \
	runtime/base/files.h \
	runtime/base/log.c \
	runtime/base/log.h \
	runtime/base/places.c \
	runtime/base/places.h \
	runtime/base/text.c \
	runtime/base/text.h \
	runtime/base/threads.c \
	runtime/base/threads.h \
	runtime/command/arguments.c \
	runtime/command/arguments.h \
	runtime/command/changer.c \
	runtime/command/changer.h \
	runtime/command/commands.h \
	runtime/command/destinations.c \
	runtime/command/destinations.h \
	runtime/command/edits.c \
	runtime/command/edits.h \
	runtime/command/plan.c \
	runtime/command/plan.h \
	runtime/command/plugins.c \
	runtime/command/preflight.c \
	runtime/command/preflight.h \
	runtime/command/run.c \
	runtime/control/orders.c \
	runtime/control/orders.h \
	runtime/control/place.c \
	runtime/control/place.h \
	runtime/control/server.c \
	runtime/control/server.h \
	runtime/flow/bus.c \
	runtime/flow/bus.h \
	runtime/flow/json_in.c \
	runtime/flow/json_in.h \
	runtime/flow/json_out.c \
	runtime/flow/json_out.h \
	runtime/flow/pool.c \
	runtime/flow/pool.h \
	runtime/flow/stream.c \
	runtime/flow/stream.h \
	runtime/flow/wire.h \
	runtime/flow/wires.c \
	runtime/isolate/channel.c \
	runtime/isolate/channel.h \
	runtime/isolate/child.h \
	runtime/isolate/child_host.c \
	runtime/isolate/child_main.c \
	runtime/isolate/child_mappings.c \
	runtime/isolate/isolate.h \
	runtime/isolate/link.c \
	runtime/isolate/link.h \
	runtime/isolate/link_serve.c \
	runtime/isolate/process.c \
	runtime/isolate/process.h \
	runtime/isolate/proxy.c \
	runtime/journal/header.c \
	runtime/journal/header.h \
	runtime/journal/journal.c \
	runtime/journal/journal.h \
	runtime/journal/lines.c \
	runtime/journal/lines.h \
	runtime/journal/numbered.c \
	runtime/journal/numbered.h \
	runtime/journal/reader.c \
	runtime/journal/reader.h \
	runtime/journal/recording.c \
	runtime/journal/recording.h \
	runtime/journal/replay.c \
	runtime/journal/replay.h \
	runtime/journal/writer.c \
	runtime/journal/writer.h \
	runtime/plugin/description.c \
	runtime/plugin/description.h \
	runtime/plugin/descriptor.c \
	runtime/plugin/descriptor.h \
	runtime/plugin/growth.h \
	runtime/plugin/loader.c \
	runtime/plugin/loader.h \
	runtime/plugin/saving.c \
	runtime/plugin/saving.h \
	runtime/profile/copy.c \
	runtime/profile/isolation.c \
	runtime/profile/isolation.h \
	runtime/profile/mistakes.c \
	runtime/profile/mistakes.h \
	runtime/profile/options.c \
	runtime/profile/options.h \
	runtime/profile/profile.c \
	runtime/profile/profile.h \
	runtime/profile/read.c \
	runtime/profile/settings.c \
	runtime/profile/settings.h \
	runtime/profile/syntax.c \
	runtime/profile/syntax.h \
	runtime/run/clock.h \
	runtime/run/crash.c \
	runtime/run/crash.h \
	runtime/run/crew.c \
	runtime/run/crew.h \
	runtime/run/graph.c \
	runtime/run/graph.h \
	runtime/run/host.c \
	runtime/run/host.h \
	runtime/run/host_control.c \
	runtime/run/host_files.c \
	runtime/run/host_ports.c \
	runtime/run/instance.c \
	runtime/run/instance.h \
	runtime/run/report.c \
	runtime/run/report.h \
	runtime/run/schedule.h \
	runtime/run/schedule_real.c \
	runtime/run/schedule_virtual.c \
	runtime/run/service.c \
	runtime/run/service.h \
	runtime/run/serving.c \
	runtime/run/serving.h \
	runtime/run/steering.c \
	runtime/run/steering.h \
	runtime/run/stop.c \
	runtime/run/stop.h \
	runtime/run/takeover.c \
	runtime/run/tap.c \
	runtime/run/tap.h \
	runtime/run/ticker.c \
	runtime/run/ticker.h \
	runtime/run/timing.c \
	runtime/run/timing.h \
	runtime/run/watchdog.c \
	runtime/run/watchdog.h \
	runtime/run/wiring.c \
	runtime/run/wiring.h \
	runtime/store/blob.c \
	runtime/store/blob.h \
	runtime/store/state_file.c \
	runtime/store/state_file.h \
	runtime/store/store.c \
	runtime/store/store.h
