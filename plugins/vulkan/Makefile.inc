SHADER_STAGES = \
	shaders/birth.comp \
	shaders/blur.frag \
	shaders/bright.frag \
	shaders/caster.vert \
	shaders/catcher.frag \
	shaders/copy.frag \
	shaders/cover.frag \
	shaders/cover.vert \
	shaders/hider.vert \
	shaders/lit.frag \
	shaders/mask.frag \
	shaders/model.vert \
	shaders/move.comp \
	shaders/particle.frag \
	shaders/particle.vert \
	shaders/screen.vert \
	shaders/shape.frag \
	shaders/shape.vert \
	shaders/smooth.frag \
	shaders/spark.vert \
	shaders/sprite.frag \
	shaders/sprite.vert \
	shaders/unlit.frag \
	shaders/warp.frag
SHADER_INCLUDES = \
	shaders/coverage.glsl \
	shaders/filter.glsl \
	shaders/model.glsl \
	shaders/optics.glsl \
	shaders/particle.glsl \
	shaders/point.glsl \
	shaders/space_view.glsl \
	shaders/surface.glsl
EXTRA_DIST += $(SHADER_STAGES) $(SHADER_INCLUDES)

if HAVE_VULKAN
SHADER_WORDS = $(SHADER_STAGES:=.inc)
BUILT_SOURCES += $(SHADER_WORDS)
CLEANFILES += $(SHADER_WORDS)

$(SHADER_WORDS): $(SHADER_INCLUDES)

# What needs no device: it turns scenes into triangles and births.
VULKAN_LOGIC = plugins/vulkan/liblogic.la
noinst_LTLIBRARIES += plugins/vulkan/liblogic.la
plugins_vulkan_liblogic_la_SOURCES = \
	plugins/vulkan/atlas.c \
	plugins/vulkan/atlas.h \
	plugins/vulkan/births.c \
	plugins/vulkan/births.h \
	plugins/vulkan/cast.c \
	plugins/vulkan/cast.h \
	plugins/vulkan/durations.c \
	plugins/vulkan/durations.h \
	plugins/vulkan/faults.c \
	plugins/vulkan/faults.h \
	plugins/vulkan/fonts.c \
	plugins/vulkan/fonts.h \
	plugins/vulkan/geometry.c \
	plugins/vulkan/geometry.h \
	plugins/vulkan/governor.c \
	plugins/vulkan/governor.h \
	plugins/vulkan/layers.c \
	plugins/vulkan/layers.h \
	plugins/vulkan/marks.c \
	plugins/vulkan/marks.h \
	plugins/vulkan/mesh.c \
	plugins/vulkan/mesh.h \
	plugins/vulkan/mipmaps.c \
	plugins/vulkan/mipmaps.h \
	plugins/vulkan/paths.c \
	plugins/vulkan/paths.h \
	plugins/vulkan/pen.c \
	plugins/vulkan/pen.h \
	plugins/vulkan/projection.c \
	plugins/vulkan/projection.h \
	plugins/vulkan/reader.c \
	plugins/vulkan/reader.h \
	plugins/vulkan/reader_space.c \
	plugins/vulkan/reader_space.h \
	plugins/vulkan/rounds.c \
	plugins/vulkan/rounds.h \
	plugins/vulkan/shader_check.c \
	plugins/vulkan/shader_check.h \
	plugins/vulkan/shader_interface.c \
	plugins/vulkan/shader_interface.h \
	plugins/vulkan/sight.c \
	plugins/vulkan/sight.h \
	plugins/vulkan/sized.h \
	plugins/vulkan/sprites.c \
	plugins/vulkan/sprites.h \
	plugins/vulkan/text.c \
	plugins/vulkan/text.h
plugins_vulkan_liblogic_la_CPPFLAGS = $(AM_CPPFLAGS) $(RENDERER_CFLAGS) $(SPIRV_CFLAGS)
# SPIRV-Tools is a static library in C++.
plugins_vulkan_liblogic_la_LIBADD = $(RENDERER_LIBS) $(SPIRV_LIBS) -lstdc++ $(KIT)

PLUGINS += plugins/vulkan/vulkan.la
plugins_vulkan_vulkan_la_SOURCES = \
	plugins/vulkan/backdrop.c \
	plugins/vulkan/backdrop.h \
	plugins/vulkan/bloom.c \
	plugins/vulkan/bloom.h \
	plugins/vulkan/display.c \
	plugins/vulkan/display.h \
	plugins/vulkan/figures.c \
	plugins/vulkan/figures.h \
	plugins/vulkan/filter.c \
	plugins/vulkan/filter.h \
	plugins/vulkan/frames.c \
	plugins/vulkan/gpu.c \
	plugins/vulkan/gpu.h \
	plugins/vulkan/instance.c \
	plugins/vulkan/key_names.c \
	plugins/vulkan/key_names.h \
	plugins/vulkan/model_pass.c \
	plugins/vulkan/model_pass.h \
	plugins/vulkan/monitors.c \
	plugins/vulkan/monitors.h \
	plugins/vulkan/output.h \
	plugins/vulkan/particles.c \
	plugins/vulkan/particles.h \
	plugins/vulkan/passes.c \
	plugins/vulkan/passes.h \
	plugins/vulkan/pin.c \
	plugins/vulkan/pin.h \
	plugins/vulkan/pipeline.c \
	plugins/vulkan/pipeline.h \
	plugins/vulkan/plugin.c \
	plugins/vulkan/props.c \
	plugins/vulkan/props.h \
	plugins/vulkan/readback.c \
	plugins/vulkan/readback.h \
	plugins/vulkan/renderer.c \
	plugins/vulkan/renderer.h \
	plugins/vulkan/resources.c \
	plugins/vulkan/resources.h \
	plugins/vulkan/retouch.c \
	plugins/vulkan/retouch.h \
	plugins/vulkan/screen.c \
	plugins/vulkan/screen.h \
	plugins/vulkan/shaders.c \
	plugins/vulkan/shaders.h \
	plugins/vulkan/shape_pass.c \
	plugins/vulkan/shape_pass.h \
	plugins/vulkan/spares.c \
	plugins/vulkan/spares.h \
	plugins/vulkan/stage.c \
	plugins/vulkan/stage.h \
	plugins/vulkan/stopwatch.c \
	plugins/vulkan/stopwatch.h \
	plugins/vulkan/swapchain.c \
	plugins/vulkan/swapchain.h \
	plugins/vulkan/textures.c \
	plugins/vulkan/textures.h \
	plugins/vulkan/upkeep.c \
	plugins/vulkan/upkeep.h \
	plugins/vulkan/videos.c \
	plugins/vulkan/videos.h \
	plugins/vulkan/volk.c \
	plugins/vulkan/warm_up.c \
	plugins/vulkan/warm_up.h \
	plugins/vulkan/window.c \
	plugins/vulkan/window.h \
	plugins/vulkan/xlib.c \
	plugins/vulkan/xlib.h
plugins_vulkan_vulkan_la_CPPFLAGS = $(AM_CPPFLAGS) $(RENDERER_CFLAGS)
plugins_vulkan_vulkan_la_LDFLAGS = $(MODULE_FLAGS)
plugins_vulkan_vulkan_la_LIBADD = $(VULKAN_LOGIC) -ldl

UNIT_TESTS += tests/unit/vulkan_births
tests_unit_vulkan_births_SOURCES = tests/unit/vulkan_births.c tests/unit/vulkan_message.h
tests_unit_vulkan_births_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_vulkan_births_LDADD = $(VULKAN_LOGIC) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/vulkan_governor
tests_unit_vulkan_governor_SOURCES = tests/unit/vulkan_governor.c
tests_unit_vulkan_governor_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_vulkan_governor_LDADD = $(VULKAN_LOGIC) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/vulkan_mipmaps
tests_unit_vulkan_mipmaps_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_vulkan_mipmaps_LDADD = $(VULKAN_LOGIC) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/vulkan_scenes
tests_unit_vulkan_scenes_SOURCES = tests/unit/vulkan_scenes.c tests/unit/vulkan_message.h
tests_unit_vulkan_scenes_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_vulkan_scenes_LDADD = $(VULKAN_LOGIC) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/vulkan_shaders
tests_unit_vulkan_shaders_CPPFLAGS = $(TEST_CPPFLAGS) -DGLSLANG='"$(GLSLANG)"' \
	-DABI_FOLDER='"$(abs_top_srcdir)/plugins/include"'
tests_unit_vulkan_shaders_LDADD = $(VULKAN_LOGIC) $(CMOCKA_LIBS)

UNIT_TESTS += tests/unit/vulkan_sights
tests_unit_vulkan_sights_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_vulkan_sights_LDADD = $(VULKAN_LOGIC) $(CMOCKA_LIBS)

check_LTLIBRARIES += tests/plugins/aged.la
tests_plugins_aged_la_SOURCES = tests/plugins/aged.c
tests_plugins_aged_la_CPPFLAGS = $(TEST_CPPFLAGS)
tests_plugins_aged_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_aged_la_LIBADD = -ldl

check_LTLIBRARIES += tests/plugins/failing_layer.la
tests_plugins_failing_layer_la_SOURCES = tests/plugins/failing_layer.c
tests_plugins_failing_layer_la_CPPFLAGS = $(TEST_CPPFLAGS)
tests_plugins_failing_layer_la_LDFLAGS = $(AM_LDFLAGS) -module -avoid-version -shared -rpath /nowhere

check_LTLIBRARIES += tests/plugins/scene_file.la
tests_plugins_scene_file_la_SOURCES = tests/plugins/scene_file.c
tests_plugins_scene_file_la_CPPFLAGS = $(TEST_CPPFLAGS)
tests_plugins_scene_file_la_LDFLAGS = $(TEST_MODULE_FLAGS)

check_LTLIBRARIES += tests/plugins/scene_player.la
tests_plugins_scene_player_la_SOURCES = tests/plugins/scene_player.c
tests_plugins_scene_player_la_CPPFLAGS = $(TEST_CPPFLAGS)
tests_plugins_scene_player_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_scene_player_la_LIBADD = $(KIT)

check_LTLIBRARIES += tests/plugins/scene_texture.la
tests_plugins_scene_texture_la_SOURCES = tests/plugins/scene_texture.c
tests_plugins_scene_texture_la_CPPFLAGS = $(TEST_CPPFLAGS)
tests_plugins_scene_texture_la_LDFLAGS = $(TEST_MODULE_FLAGS)
tests_plugins_scene_texture_la_LIBADD = $(KIT)
endif

END_TO_END_TESTS += \
	tests/e2e/old_age.py \
	tests/e2e/vulkan_losses.py \
	tests/e2e/vulkan_marks.py \
	tests/e2e/vulkan_monitors.py \
	tests/e2e/vulkan_particles.py \
	tests/e2e/vulkan_projector.py \
	tests/e2e/vulkan_runs.py \
	tests/e2e/vulkan_shapes.py \
	tests/e2e/vulkan_space.py \
	tests/e2e/vulkan_switches.py \
	tests/e2e/vulkan_video.py
EXTRA_DIST += tests/e2e/vulkan_case.py tests/e2e/vulkan_displays.py
