KART_PICTURE = \
	games/kart/picture/art/arch_art.c \
	games/kart/picture/art/driver_art.c \
	games/kart/picture/art/item_art.c \
	games/kart/picture/art/kart_art.c \
	games/kart/picture/art/land_art.c \
	games/kart/picture/art/landmark_art.c \
	games/kart/picture/art/marking_art.c \
	games/kart/picture/art/materials.c \
	games/kart/picture/art/ornaments.c \
	games/kart/picture/art/plant_art.c \
	games/kart/picture/art/relief.c \
	games/kart/picture/art/relief.h \
	games/kart/picture/art/road_art.c \
	games/kart/picture/art/shade_art.c \
	games/kart/picture/art/sky_art.c \
	games/kart/picture/art/workshop.c \
	games/kart/picture/art/workshop.h \
	games/kart/picture/assets.h \
	games/kart/picture/draw_course.c \
	games/kart/picture/draw_debug.c \
	games/kart/picture/draw_effects.c \
	games/kart/picture/draw_island.c \
	games/kart/picture/draw_items.c \
	games/kart/picture/draw_karts.c \
	games/kart/picture/draw_shadows.c \
	games/kart/picture/draw_sky.c \
	games/kart/picture/draw_trails.c \
	games/kart/picture/frame.c \
	games/kart/picture/frame.h \
	games/kart/picture/picture.c

KART_MATERIALS = \
	games/kart/picture/materials/chequer.frag \
	games/kart/picture/materials/cloud.frag \
	games/kart/picture/materials/ford.frag \
	games/kart/picture/materials/glass.frag \
	games/kart/picture/materials/gloss.frag \
	games/kart/picture/materials/kart_shade.frag \
	games/kart/picture/materials/land.frag \
	games/kart/picture/materials/mark.frag \
	games/kart/picture/materials/matte.frag \
	games/kart/picture/materials/pad.frag \
	games/kart/picture/materials/puddle.frag \
	games/kart/picture/materials/road.frag \
	games/kart/picture/materials/sea.frag \
	games/kart/picture/materials/shade.frag \
	games/kart/picture/materials/shore.frag \
	games/kart/picture/materials/sun.frag \
	games/kart/picture/materials/tank.frag

KART_MATERIAL_PARTS = \
	games/kart/picture/materials/common.glsl \
	games/kart/picture/materials/land.glsl \
	games/kart/picture/materials/road.glsl \
	games/kart/picture/materials/shadow.glsl \
	games/kart/picture/materials/toon.glsl \
	games/kart/picture/materials/water.glsl

KART_MATERIAL_WORDS = $(KART_MATERIALS:=.inc)
EXTRA_DIST += $(KART_MATERIALS) $(KART_MATERIAL_PARTS)
BUILT_SOURCES += $(KART_MATERIAL_WORDS)
CLEANFILES += $(KART_MATERIAL_WORDS)
$(KART_MATERIAL_WORDS): $(KART_MATERIAL_PARTS)

END_TO_END_TESTS += tests/e2e/kart_picture.py
