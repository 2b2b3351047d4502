# Commands for installers and plugin authors. They are part of the program, but not of libruntime.
bin_playfield_SOURCES += \
	runtime/tools/calibrate.c \
	runtime/tools/calibrate.h \
	runtime/tools/calibrate_outcome.c \
	runtime/tools/calibrate_outcome.h \
	runtime/tools/ctl.c \
	runtime/tools/ctl.h \
	runtime/tools/ctl_status.c \
	runtime/tools/devices.c \
	runtime/tools/devices.h \
	runtime/tools/new.c \
	runtime/tools/new.h \
	runtime/tools/reference.c \
	runtime/tools/reference.h \
	runtime/tools/survey.c \
	runtime/tools/survey.h

check_LTLIBRARIES += tests/plugins/lister.la
tests_plugins_lister_la_LDFLAGS = $(TEST_MODULE_FLAGS)

END_TO_END_TESTS += tests/e2e/devices.py

# With no home and no search path of the user's, only this build's plugins are found.
.PHONY: reference
reference: all
	HOME=/nonexistent PLAYFIELD_PLUGIN_PATH= bin/playfield reference >reference.md
	mv reference.md $(srcdir)/docs/reference.md
