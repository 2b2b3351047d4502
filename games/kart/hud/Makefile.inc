KART_HUD = \
	games/kart/hud/hud.c \
	games/kart/hud/hud_frame.c \
	games/kart/hud/hud_hints.c \
	games/kart/hud/hud_icons.c \
	games/kart/hud/hud_letters.c \
	games/kart/hud/hud_map.c \
	games/kart/hud/hud_notices.c \
	games/kart/hud/hud_onlookers.c \
	games/kart/hud/hud_parts.h \
	games/kart/hud/hud_progress.c \
	games/kart/hud/hud_results.c \
	games/kart/hud/hud_supplies.c \
	games/kart/hud/hud_widgets.c \
	games/kart/sound/sound_effects.c \
	games/kart/sound/sound_hearing.c \
	games/kart/sound/sound_loops.c \
	games/kart/sound/sound_music.c \
	games/kart/sound/sound_parts.h \
	games/kart/sound/sound_tick.c

END_TO_END_TESTS += tests/e2e/kart_hud.py tests/e2e/kart_sound.py
EXTRA_DIST += tests/e2e/kart_stage.py
