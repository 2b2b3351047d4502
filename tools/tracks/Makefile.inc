# generate.py writes profiles/tracks/. Its output is committed, so that a build needs no numpy.
EXTRA_DIST += \
	tools/tracks/canvas.py \
	tools/tracks/circuits.py \
	tools/tracks/decals.py \
	tools/tracks/generate.py \
	tools/tracks/layout.py \
	tools/tracks/outline.py \
	tools/tracks/road_art.py \
	tools/tracks/route.py \
	tools/tracks/tiled.py \
	tools/tracks/track.py

nobase_dist_pkgdata_DATA += \
	profiles/tracks/crosstown.tmx \
	profiles/tracks/detail.png \
	profiles/tracks/detail.tsx \
	profiles/tracks/faultline.tmx \
	profiles/tracks/neon.png \
	profiles/tracks/neon.tsx \
	profiles/tracks/normal.png \
	profiles/tracks/normal.tsx \
	profiles/tracks/orbit.tmx \
	profiles/tracks/road.png \
	profiles/tracks/road.tsx \
	profiles/tracks/rules.txt \
	profiles/tracks/rules/clear.tmx \
	profiles/tracks/rules/mirror.tmx \
	profiles/tracks/starter.tmx
