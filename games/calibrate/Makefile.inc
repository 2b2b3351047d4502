PLUGINS += games/calibrate/calibrate.la
games_calibrate_calibrate_la_SOURCES = \
	games/calibrate/board.c \
	games/calibrate/board.h \
	games/calibrate/board_draw.c \
	games/calibrate/coins.c \
	games/calibrate/coins.h \
	games/calibrate/coins_draw.c \
	games/calibrate/coins_pages.c \
	games/calibrate/controls.c \
	games/calibrate/controls.h \
	games/calibrate/draw.c \
	games/calibrate/figures.c \
	games/calibrate/figures.h \
	games/calibrate/gloves.c \
	games/calibrate/gloves.h \
	games/calibrate/gloves_draw.c \
	games/calibrate/guide.c \
	games/calibrate/guide.h \
	games/calibrate/page.c \
	games/calibrate/page.h \
	games/calibrate/painter.c \
	games/calibrate/painter.h \
	games/calibrate/pattern.c \
	games/calibrate/pattern.h \
	games/calibrate/plugin.c \
	games/calibrate/texts.c \
	games/calibrate/texts.h
games_calibrate_calibrate_la_LDFLAGS = $(MODULE_FLAGS)
games_calibrate_calibrate_la_LIBADD = $(KIT)

END_TO_END_TESTS += tests/e2e/calibrate.py tests/e2e/calibrate_command.py \
	tests/e2e/calibrate_lens.py
EXTRA_DIST += tests/e2e/calibrate_case.py
