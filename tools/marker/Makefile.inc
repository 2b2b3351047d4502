# A program apart, so that the runtime links no drawing or picture library.
if HAVE_PRINTER
COMMANDS += bin/playfield-marker
bin_playfield_marker_SOURCES = \
	tools/marker/commands.h \
	tools/marker/draw.c \
	tools/marker/draw.h \
	tools/marker/gather.c \
	tools/marker/layout.c \
	tools/marker/main.c \
	tools/marker/make_files.c \
	tools/marker/picture.c \
	tools/marker/picture.h \
	tools/marker/print.c \
	tools/marker/request.c \
	tools/marker/request.h \
	tools/marker/sheet.h
bin_playfield_marker_CPPFLAGS = $(AM_CPPFLAGS) -I$(top_srcdir) $(PRINTER_CFLAGS)
bin_playfield_marker_LDADD = $(MARKER_FILES) $(PRINTER_LIBS)
endif

END_TO_END_TESTS += \
	tests/e2e/marker_files.py \
	tests/e2e/marker_files_real.py \
	tests/e2e/marker_printing.py
EXTRA_DIST += tests/e2e/marker_files_case.py
