/* The layout of version 1 on x86-64. It compiles against every later header. */
#include <playfield/control.h>
#include <playfield/plugin.h>
#include <playfield/scene.h>
#include <playfield/sound.h>
#include <playfield/space.h>
#include <playfield/streams.h>
#include <playfield/video.h>

#include <stddef.h>

#define SAME_TYPE(value, ...) __builtin_types_compatible_p(__typeof__(value), __VA_ARGS__)
#define MEMBER(record, member, offset, ...)                                                        \
    _Static_assert(offsetof(struct record, member) == (offset) &&                                  \
                       SAME_TYPE(((struct record *)NULL)->member, __VA_ARGS__),                    \
                   #record "." #member)
#define SIZE(record, relation, bytes) _Static_assert(sizeof(struct record) relation bytes, #record)
#define VALUE(name, value) _Static_assert((name) == (value), #name)

SIZE(pf_control, >=, 48);
MEMBER(pf_control, size, 0, uint32_t);
MEMBER(pf_control, quit, 8, void (*)(const struct pf_host *host));
MEMBER(pf_control, has_game, 16, bool (*)(const struct pf_host *host, const char *name));
MEMBER(pf_control, switch_game, 24, void (*)(const struct pf_host *host, const char *name));
MEMBER(pf_control, chosen_game, 32, void (*)(const struct pf_host *host, char name[PF_NAME_BYTES]));
MEMBER(pf_control, rest, 40, void (*)(const struct pf_host *host, bool rests));

SIZE(pf_statistics, >=, 16);
MEMBER(pf_statistics, size, 0, uint32_t);
MEMBER(pf_statistics, report, 8, const struct pf_blob *(*)(const struct pf_host *host));

SIZE(pf_array, ==, 16);
MEMBER(pf_array, items, 0, const void *);
MEMBER(pf_array, count, 8, uint32_t);
MEMBER(pf_array, stride, 12, uint32_t);

SIZE(pf_field, >=, 24);
MEMBER(pf_field, name, 0, const char *);
MEMBER(pf_field, scalar, 8, uint32_t);
MEMBER(pf_field, length, 12, uint32_t);
MEMBER(pf_field, offset, 16, uint32_t);
MEMBER(pf_field, count_offset, 20, uint32_t);

SIZE(pf_stream_type, >=, 40);
MEMBER(pf_stream_type, size, 0, uint32_t);
MEMBER(pf_stream_type, flags, 4, uint32_t);
MEMBER(pf_stream_type, name, 8, const char *);
MEMBER(pf_stream_type, record_size, 16, uint32_t);
MEMBER(pf_stream_type, fields, 24, struct pf_array);

SIZE(pf_port, >=, 32);
MEMBER(pf_port, name, 0, const char *);
MEMBER(pf_port, type, 8, const struct pf_stream_type *);
MEMBER(pf_port, help, 16, const char *);
MEMBER(pf_port, flags, 24, uint32_t);

SIZE(pf_message, >=, 64);
MEMBER(pf_message, size, 0, uint32_t);
MEMBER(pf_message, port, 4, uint32_t);
MEMBER(pf_message, source, 8, uint32_t);
MEMBER(pf_message, key, 12, uint32_t);
MEMBER(pf_message, source_name, 16, const char *);
MEMBER(pf_message, type, 24, const struct pf_stream_type *);
MEMBER(pf_message, time_ns, 32, int64_t);
MEMBER(pf_message, data, 40, const void *);
MEMBER(pf_message, bytes, 48, uint64_t);
MEMBER(pf_message, count, 56, uint32_t);
MEMBER(pf_message, stride, 60, uint32_t);

SIZE(pf_span, ==, 12);
MEMBER(pf_span, offset, 0, uint32_t);
MEMBER(pf_span, count, 4, uint32_t);
MEMBER(pf_span, stride, 8, uint32_t);

SIZE(pf_option, >=, 56);
MEMBER(pf_option, name, 0, const char *);
MEMBER(pf_option, type, 8, uint32_t);
MEMBER(pf_option, flags, 12, uint32_t);
MEMBER(pf_option, fallback, 16, const char *);
MEMBER(pf_option, minimum, 24, double);
MEMBER(pf_option, maximum, 32, double);
MEMBER(pf_option, choices, 40, const char *);
MEMBER(pf_option, help, 48, const char *);

SIZE(pf_value, >=, 40);
MEMBER(pf_value, size, 0, uint32_t);
MEMBER(pf_value, from_profile, 4, uint32_t);
MEMBER(pf_value, text, 8, const char *);
MEMBER(pf_value, integer, 16, int64_t);
MEMBER(pf_value, number, 24, double);
MEMBER(pf_value, height, 32, double);

SIZE(pf_blob, >=, 24);
MEMBER(pf_blob, size, 0, uint32_t);
MEMBER(pf_blob, version, 4, uint32_t);
MEMBER(pf_blob, data, 8, const void *);
MEMBER(pf_blob, bytes, 16, uint64_t);

SIZE(pf_host, >=, 264);
MEMBER(pf_host, size, 0, uint32_t);
MEMBER(pf_host, flags, 4, uint32_t);
MEMBER(pf_host, name, 8, const char *);
MEMBER(pf_host, data_dir, 16, const char *);
MEMBER(pf_host, seed, 24, uint64_t);
MEMBER(pf_host, table_width_mm, 32, double);
MEMBER(pf_host, table_height_mm, 40, double);
MEMBER(pf_host, tick_rate, 48, double);
MEMBER(pf_host, frame_rate, 56, double);
MEMBER(pf_host, option, 64,
       const struct pf_value *(*)(const struct pf_host *host, const char *name, uint32_t index));
MEMBER(pf_host, reject, 72,
       void (*)(const struct pf_host *host, const char *option, const char *text));
MEMBER(pf_host, identify, 80, void (*)(const struct pf_host *host, const char *device));
MEMBER(pf_host, add_input, 88,
       int32_t (*)(const struct pf_host *host, const struct pf_port *port, uint32_t port_size));
MEMBER(pf_host, add_output, 96,
       int32_t (*)(const struct pf_host *host, const struct pf_port *port, uint32_t port_size));
MEMBER(pf_host, log, 104, void (*)(const struct pf_host *host, uint32_t level, const char *text));
MEMBER(pf_host, status, 112,
       void (*)(const struct pf_host *host, uint32_t health, const char *text));
MEMBER(pf_host, figure, 120, void (*)(const struct pf_host *host, const char *name, double value));
MEMBER(pf_host, now, 128, int64_t (*)(const struct pf_host *host));
MEMBER(pf_host, stopping, 136, bool (*)(const struct pf_host *host));
MEMBER(pf_host, wake, 144, void (*)(const struct pf_host *host));
MEMBER(pf_host, watch, 152, bool (*)(const struct pf_host *host, int32_t fd));
MEMBER(pf_host, unwatch, 160, void (*)(const struct pf_host *host, int32_t fd));
MEMBER(pf_host, listening, 168, bool (*)(const struct pf_host *host, uint32_t output));
MEMBER(pf_host, publish, 176,
       bool (*)(const struct pf_host *host, uint32_t output, int64_t time_ns, const void *records,
                uint32_t count, uint32_t stride));
MEMBER(pf_host, acquire, 184,
       void *(*)(const struct pf_host *host, uint32_t output, uint64_t bytes));
MEMBER(pf_host, send, 192,
       void (*)(const struct pf_host *host, void *buffer, uint64_t bytes, int64_t time_ns,
                uint32_t key));
MEMBER(pf_host, retain, 200, void (*)(const struct pf_host *host, const void *data));
MEMBER(pf_host, release, 208, void (*)(const struct pf_host *host, const void *data));
MEMBER(pf_host, read_file, 216,
       const struct pf_blob *(*)(const struct pf_host *host, const char *path));
MEMBER(pf_host, load, 224, const struct pf_blob *(*)(const struct pf_host *host, const char *name));
MEMBER(pf_host, save, 232,
       void (*)(const struct pf_host *host, const char *name, uint32_t version, const void *data,
                uint64_t bytes));
MEMBER(pf_host, set_aside, 240,
       void (*)(const struct pf_host *host, const char *name, const char *reason));
MEMBER(pf_host, free_blob, 248, void (*)(const struct pf_host *host, const struct pf_blob *blob));
MEMBER(pf_host, extension, 256,
       const void *(*)(const struct pf_host *host, const char *name, uint32_t revision));

SIZE(pf_descriptors, >=, 16);
MEMBER(pf_descriptors, size, 0, uint32_t);
MEMBER(pf_descriptors, find, 8,
       const struct pf_plugin *(*)(const struct pf_host *host, const char *name));

SIZE(pf_device, >=, 48);
MEMBER(pf_device, size, 0, uint32_t);
MEMBER(pf_device, kind, 8, const char *);
MEMBER(pf_device, name, 16, const char *);
MEMBER(pf_device, option, 24, const char *);
MEMBER(pf_device, label, 32, const char *);
MEMBER(pf_device, problem, 40, const char *);

SIZE(pf_plugin, >=, 176);
MEMBER(pf_plugin, size, 0, uint32_t);
MEMBER(pf_plugin, abi_version, 4, uint32_t);
MEMBER(pf_plugin, name, 8, const char *);
MEMBER(pf_plugin, version, 16, const char *);
MEMBER(pf_plugin, help, 24, const char *);
MEMBER(pf_plugin, kind, 32, uint32_t);
MEMBER(pf_plugin, flags, 36, uint32_t);
MEMBER(pf_plugin, options, 40, struct pf_array);
MEMBER(pf_plugin, inputs, 56, struct pf_array);
MEMBER(pf_plugin, outputs, 72, struct pf_array);
MEMBER(pf_plugin, create, 88, void *(*)(const struct pf_host *host));
MEMBER(pf_plugin, destroy, 96, void (*)(void *self));
MEMBER(pf_plugin, start, 104, bool (*)(void *self));
MEMBER(pf_plugin, stop, 112, void (*)(void *self));
MEMBER(pf_plugin, receive, 120, void (*)(void *self, const struct pf_message *message));
MEMBER(pf_plugin, update, 128, int64_t (*)(void *self, int64_t now_ns));
MEMBER(pf_plugin, tick, 136, void (*)(void *self));
MEMBER(pf_plugin, draw, 144, void (*)(void *self, float blend));
MEMBER(pf_plugin, save, 152, uint64_t (*)(const void *self, void *data, uint64_t capacity));
MEMBER(pf_plugin, restore, 160, bool (*)(void *self, const void *data, uint64_t bytes));
MEMBER(pf_plugin, list_devices, 168, void (*)(pf_device_found *found, void *context));

SIZE(pf_color, ==, 16);
MEMBER(pf_color, red, 0, float);
MEMBER(pf_color, green, 4, float);
MEMBER(pf_color, blue, 8, float);
MEMBER(pf_color, alpha, 12, float);

SIZE(pf_point, ==, 8);
MEMBER(pf_point, x, 0, float);
MEMBER(pf_point, y, 4, float);

SIZE(pf_rect, ==, 16);
MEMBER(pf_rect, x, 0, float);
MEMBER(pf_rect, y, 4, float);
MEMBER(pf_rect, width, 8, float);
MEMBER(pf_rect, height, 12, float);

SIZE(pf_view, >=, 32);
MEMBER(pf_view, viewport, 0, struct pf_rect);
MEMBER(pf_view, world, 16, struct pf_rect);

SIZE(pf_shape, >=, 96);
MEMBER(pf_shape, kind, 0, uint32_t);
MEMBER(pf_shape, flags, 4, uint32_t);
MEMBER(pf_shape, layer, 8, uint32_t);
MEMBER(pf_shape, view, 12, uint32_t);
MEMBER(pf_shape, color, 16, struct pf_color);
MEMBER(pf_shape, position, 32, struct pf_point);
MEMBER(pf_shape, angle, 40, float);
MEMBER(pf_shape, width, 44, float);
MEMBER(pf_shape, height, 48, float);
MEMBER(pf_shape, stroke, 52, float);
MEMBER(pf_shape, glow, 56, float);
MEMBER(pf_shape, corner_radius, 60, float);
MEMBER(pf_shape, sweep, 64, float);
MEMBER(pf_shape, texture, 68, uint32_t);
MEMBER(pf_shape, region, 72, struct pf_rect);
MEMBER(pf_shape, first, 88, uint32_t);
MEMBER(pf_shape, count, 92, uint32_t);

SIZE(pf_particle_style, ==, 72);
MEMBER(pf_particle_style, velocity, 0, float[3]);
MEMBER(pf_particle_style, scatter, 12, float);
MEMBER(pf_particle_style, radius, 16, float);
MEMBER(pf_particle_style, drag, 20, float);
MEMBER(pf_particle_style, life_seconds, 24, float);
MEMBER(pf_particle_style, birth_size, 28, float);
MEMBER(pf_particle_style, death_size, 32, float);
MEMBER(pf_particle_style, birth_color, 36, struct pf_color);
MEMBER(pf_particle_style, death_color, 52, struct pf_color);
MEMBER(pf_particle_style, fall, 68, float);

SIZE(pf_emitter, >=, 96);
MEMBER(pf_emitter, id, 0, uint32_t);
MEMBER(pf_emitter, view, 4, uint32_t);
MEMBER(pf_emitter, position, 8, float[3]);
MEMBER(pf_emitter, rate, 20, float);
MEMBER(pf_emitter, style, 24, struct pf_particle_style);

SIZE(pf_burst, >=, 96);
MEMBER(pf_burst, number, 0, uint32_t);
MEMBER(pf_burst, view, 4, uint32_t);
MEMBER(pf_burst, position, 8, float[3]);
MEMBER(pf_burst, count, 20, uint32_t);
MEMBER(pf_burst, style, 24, struct pf_particle_style);

SIZE(pf_mark, >=, 40);
MEMBER(pf_mark, number, 0, uint32_t);
MEMBER(pf_mark, from, 4, struct pf_point);
MEMBER(pf_mark, to, 12, struct pf_point);
MEMBER(pf_mark, width, 20, float);
MEMBER(pf_mark, color, 24, struct pf_color);

SIZE(pf_scene, >=, 192);
MEMBER(pf_scene, size, 0, uint32_t);
MEMBER(pf_scene, background, 4, struct pf_color);
MEMBER(pf_scene, bloom, 20, float);
MEMBER(pf_scene, particles, 24, uint32_t);
MEMBER(pf_scene, views, 28, struct pf_span);
MEMBER(pf_scene, shapes, 40, struct pf_span);
MEMBER(pf_scene, points, 52, struct pf_span);
MEMBER(pf_scene, text, 64, struct pf_span);
MEMBER(pf_scene, emitters, 76, struct pf_span);
MEMBER(pf_scene, bursts, 88, struct pf_span);
MEMBER(pf_scene, marks, 100, struct pf_span);
MEMBER(pf_scene, marks_area, 112, struct pf_rect);
MEMBER(pf_scene, marks_sheet, 128, uint32_t);
MEMBER(pf_scene, cameras, 132, struct pf_span);
MEMBER(pf_scene, models, 144, struct pf_span);
MEMBER(pf_scene, lights, 156, struct pf_span);
MEMBER(pf_scene, effects, 168, struct pf_span);
MEMBER(pf_scene, video_time_ns, 184, int64_t);

SIZE(pf_texture, >=, 24);
MEMBER(pf_texture, size, 0, uint32_t);
MEMBER(pf_texture, kind, 4, uint32_t);
MEMBER(pf_texture, version, 8, uint32_t);
MEMBER(pf_texture, width, 12, uint32_t);
MEMBER(pf_texture, height, 16, uint32_t);
MEMBER(pf_texture, pixels_offset, 20, uint32_t);

SIZE(pf_voice, >=, 120);
MEMBER(pf_voice, id, 0, uint32_t);
MEMBER(pf_voice, channel, 4, uint32_t);
MEMBER(pf_voice, sample, 8, uint32_t);
MEMBER(pf_voice, wave, 12, uint32_t);
MEMBER(pf_voice, filter, 16, uint32_t);
MEMBER(pf_voice, gain, 20, float);
MEMBER(pf_voice, pan, 24, float);
MEMBER(pf_voice, hertz, 28, float);
MEMBER(pf_voice, speed, 32, float);
MEMBER(pf_voice, delay_seconds, 36, float);
MEMBER(pf_voice, seconds, 40, float);
MEMBER(pf_voice, offset_seconds, 44, float);
MEMBER(pf_voice, attack_seconds, 48, float);
MEMBER(pf_voice, decay_seconds, 52, float);
MEMBER(pf_voice, sustain, 56, float);
MEMBER(pf_voice, release_seconds, 60, float);
MEMBER(pf_voice, bend, 64, float);
MEMBER(pf_voice, bend_seconds, 68, float);
MEMBER(pf_voice, vibrato, 72, float);
MEMBER(pf_voice, vibrato_hertz, 76, float);
MEMBER(pf_voice, detune, 80, float);
MEMBER(pf_voice, noise, 84, float);
MEMBER(pf_voice, fm_ratio, 88, float);
MEMBER(pf_voice, fm_depth, 92, float);
MEMBER(pf_voice, cutoff_hertz, 96, float);
MEMBER(pf_voice, resonance, 100, float);
MEMBER(pf_voice, brightness, 104, float);
MEMBER(pf_voice, brightness_seconds, 108, float);
MEMBER(pf_voice, echo, 112, float);
MEMBER(pf_voice, reverb, 116, float);

SIZE(pf_channel, >=, 8);
MEMBER(pf_channel, gain, 0, float);
MEMBER(pf_channel, pan, 4, float);

SIZE(pf_sound, >=, 44);
MEMBER(pf_sound, size, 0, uint32_t);
MEMBER(pf_sound, echo_seconds, 4, float);
MEMBER(pf_sound, notes, 8, struct pf_span);
MEMBER(pf_sound, loops, 20, struct pf_span);
MEMBER(pf_sound, channels, 32, struct pf_span);

SIZE(pf_sample, >=, 88);
MEMBER(pf_sample, size, 0, uint32_t);
MEMBER(pf_sample, encoding, 4, uint32_t);
MEMBER(pf_sample, channels, 8, uint32_t);
MEMBER(pf_sample, rate, 12, uint32_t);
MEMBER(pf_sample, data_offset, 16, uint32_t);
MEMBER(pf_sample, data_bytes, 20, uint32_t);
MEMBER(pf_sample, name, 24, char[64]);

SIZE(pf_camera, >=, 272);
MEMBER(pf_camera, viewport, 0, struct pf_rect);
MEMBER(pf_camera, pose, 16, float[12]);
MEMBER(pf_camera, fov, 64, float);
MEMBER(pf_camera, nearest, 68, float);
MEMBER(pf_camera, farthest, 72, float);
MEMBER(pf_camera, shadow_center, 76, float[3]);
MEMBER(pf_camera, shadow_radius, 88, float);
MEMBER(pf_camera, lens, 96, struct pf_lens);

SIZE(pf_light, >=, 96);
MEMBER(pf_light, toward_sun, 0, float[3]);
MEMBER(pf_light, up, 12, float[3]);
MEMBER(pf_light, sun, 24, struct pf_color);
MEMBER(pf_light, sky, 40, struct pf_color);
MEMBER(pf_light, ground, 56, struct pf_color);
MEMBER(pf_light, fog, 72, struct pf_color);
MEMBER(pf_light, fog_distances, 88, float[2]);

SIZE(pf_model, >=, 108);
MEMBER(pf_model, mesh, 0, uint32_t);
MEMBER(pf_model, texture, 4, uint32_t);
MEMBER(pf_model, material, 8, uint32_t);
MEMBER(pf_model, flags, 12, uint32_t);
MEMBER(pf_model, hidden_from, 16, uint32_t);
MEMBER(pf_model, transform, 20, float[12]);
MEMBER(pf_model, color, 68, struct pf_color);
MEMBER(pf_model, glow, 84, float);
MEMBER(pf_model, shine, 88, float);
MEMBER(pf_model, parameters, 92, float[4]);

SIZE(pf_effect, >=, 36);
MEMBER(pf_effect, shader, 0, uint32_t);
MEMBER(pf_effect, parameters, 4, float[8]);

SIZE(pf_vertex, >=, 36);
MEMBER(pf_vertex, position, 0, float[3]);
MEMBER(pf_vertex, normal, 12, float[3]);
MEMBER(pf_vertex, place, 24, float[2]);
MEMBER(pf_vertex, color, 32, uint8_t[4]);

SIZE(pf_mesh, >=, 36);
MEMBER(pf_mesh, size, 0, uint32_t);
MEMBER(pf_mesh, kind, 4, uint32_t);
MEMBER(pf_mesh, version, 8, uint32_t);
MEMBER(pf_mesh, vertices, 12, struct pf_span);
MEMBER(pf_mesh, indices, 24, struct pf_span);

SIZE(pf_shader, >=, 96);
MEMBER(pf_shader, size, 0, uint32_t);
MEMBER(pf_shader, kind, 4, uint32_t);
MEMBER(pf_shader, version, 8, uint32_t);
MEMBER(pf_shader, role, 12, uint32_t);
MEMBER(pf_shader, interface_version, 16, uint32_t);
MEMBER(pf_shader, name, 20, char[64]);
MEMBER(pf_shader, words, 84, struct pf_span);

SIZE(pf_pad, >=, 36);
MEMBER(pf_pad, seat, 0, uint32_t);
MEMBER(pf_pad, connected, 4, uint32_t);
MEMBER(pf_pad, buttons, 8, uint32_t);
MEMBER(pf_pad, axes, 12, float[PF_AXIS_COUNT]);

SIZE(pf_outline, >=, 1032);
MEMBER(pf_outline, id, 0, uint32_t);
MEMBER(pf_outline, points_count, 4, uint32_t);
MEMBER(pf_outline, points, 8, float[2 * PF_OUTLINE_VERTICES]);

SIZE(pf_marker, >=, 124);
MEMBER(pf_marker, id, 0, int32_t);
MEMBER(pf_marker, name, 4, char[32]);
MEMBER(pf_marker, confidence, 36, float);
MEMBER(pf_marker, tracked, 40, uint32_t);
MEMBER(pf_marker, corners, 44, float[8]);
MEMBER(pf_marker, pose, 76, float[12]);

SIZE(pf_lens, ==, 176);
MEMBER(pf_lens, width, 0, uint32_t);
MEMBER(pf_lens, height, 4, uint32_t);
MEMBER(pf_lens, focal, 8, double[2]);
MEMBER(pf_lens, center, 24, double[2]);
MEMBER(pf_lens, distortion, 40, double[PF_LENS_TERMS]);
MEMBER(pf_lens, axis, 136, double[2]);
MEMBER(pf_lens, skew, 152, double);
MEMBER(pf_lens, stretch, 160, double);
MEMBER(pf_lens, mirrored, 168, uint32_t);

SIZE(pf_hand, >=, 16);
MEMBER(pf_hand, hand, 0, uint32_t);
MEMBER(pf_hand, seen, 4, uint32_t);
MEMBER(pf_hand, x, 8, float);
MEMBER(pf_hand, y, 12, float);

SIZE(pf_grip, >=, 12);
MEMBER(pf_grip, hand, 0, uint32_t);
MEMBER(pf_grip, closed, 4, uint32_t);
MEMBER(pf_grip, flex, 8, float);

SIZE(pf_key, >=, 16);
MEMBER(pf_key, key, 0, char[16]);

SIZE(pf_pointer, >=, 20);
MEMBER(pf_pointer, id, 0, uint32_t);
MEMBER(pf_pointer, x, 4, float);
MEMBER(pf_pointer, y, 8, float);
MEMBER(pf_pointer, buttons, 12, uint32_t);
MEMBER(pf_pointer, wheel, 16, float);

SIZE(pf_haptic, >=, 24);
MEMBER(pf_haptic, target, 0, uint32_t);
MEMBER(pf_haptic, motors, 4, float[4]);
MEMBER(pf_haptic, seconds, 20, float);

SIZE(pf_event, >=, 40);
MEMBER(pf_event, kind, 0, char[32]);
MEMBER(pf_event, player, 32, int32_t);
MEMBER(pf_event, value, 36, float);

SIZE(pf_command, >=, 292);
MEMBER(pf_command, kind, 0, char[32]);
MEMBER(pf_command, values_count, 32, uint32_t);
MEMBER(pf_command, values, 36, float[PF_COMMAND_VALUES]);

SIZE(pf_actor, >=, 48);
MEMBER(pf_actor, kind, 0, char[16]);
MEMBER(pf_actor, id, 16, uint32_t);
MEMBER(pf_actor, position, 20, float[3]);
MEMBER(pf_actor, velocity, 32, float[3]);
MEMBER(pf_actor, radius, 44, float);

SIZE(pf_video_plane, ==, 8);
MEMBER(pf_video_plane, offset, 0, uint32_t);
MEMBER(pf_video_plane, stride, 4, uint32_t);

SIZE(pf_video, >=, 44);
MEMBER(pf_video, size, 0, uint32_t);
MEMBER(pf_video, format, 4, uint32_t);
MEMBER(pf_video, flags, 8, uint32_t);
MEMBER(pf_video, width, 12, uint32_t);
MEMBER(pf_video, height, 16, uint32_t);
MEMBER(pf_video, planes, 20, struct pf_video_plane[3]);

VALUE(PF_UINT8, 1);
VALUE(PF_INT16, 2);
VALUE(PF_UINT16, 3);
VALUE(PF_INT32, 4);
VALUE(PF_UINT32, 5);
VALUE(PF_INT64, 6);
VALUE(PF_FLOAT32, 7);
VALUE(PF_FLOAT64, 8);
VALUE(PF_TEXT, 9);
VALUE(PF_STREAM_STATE, 1);
VALUE(PF_STREAM_BULK, 2);
VALUE(PF_STREAM_NEWEST, 4);
VALUE(PF_PORT_OPTIONAL, 1);
VALUE(PF_PORT_IGNORED, 2);
VALUE(PF_PORT_RECENT, 4);
VALUE(PF_PORT_FOLLOWS_GAME, 8);
VALUE(PF_PORT_HEARS_END, 16);
VALUE(PF_OPTION_TEXT, 1);
VALUE(PF_OPTION_BOOL, 2);
VALUE(PF_OPTION_INT, 3);
VALUE(PF_OPTION_NUMBER, 4);
VALUE(PF_OPTION_CHOICE, 5);
VALUE(PF_OPTION_PATH, 6);
VALUE(PF_OPTION_SIZE, 7);
VALUE(PF_OPTION_LIST, 1);
VALUE(PF_OPTION_REQUIRED, 2);
VALUE(PF_LOG_ERROR, 1);
VALUE(PF_LOG_WARNING, 2);
VALUE(PF_LOG_INFO, 3);
VALUE(PF_LOG_DEBUG, 4);
VALUE(PF_HEALTH_OK, 0);
VALUE(PF_HEALTH_WAITING, 1);
VALUE(PF_HEALTH_FAILED, 2);
VALUE(PF_RUN_VIRTUAL_CLOCK, 1);
VALUE(PF_RUN_HEADLESS, 2);
VALUE(PF_SENSOR, 1);
VALUE(PF_GAME, 2);
VALUE(PF_OUTPUT, 3);
VALUE(PF_PLUGIN_MAIN_THREAD, 1);
VALUE(PF_PLUGIN_ADDS_PORTS, 2);
VALUE(PF_LAYER_WORLD, 0);
VALUE(PF_LAYER_FLOOR, 1);
VALUE(PF_LAYER_OVERLAY, 2);
VALUE(PF_SHAPE_CIRCLE, 1);
VALUE(PF_SHAPE_BOX, 2);
VALUE(PF_SHAPE_LINE, 3);
VALUE(PF_SHAPE_POLYGON, 4);
VALUE(PF_SHAPE_SPRITE, 5);
VALUE(PF_SHAPE_TEXT, 6);
VALUE(PF_SHAPE_MARKS, 7);
VALUE(PF_SHAPE_VIDEO, 8);
VALUE(PF_SHAPE_ADDITIVE, 1);
VALUE(PF_SHAPE_ALIGN_LEFT, 2);
VALUE(PF_SHAPE_ALIGN_RIGHT, 4);
VALUE(PF_SHAPE_AT_TIME, 8);
VALUE(PF_ASSET_TEXTURE, 1);
VALUE(PF_ASSET_MESH, 2);
VALUE(PF_ASSET_SHADER, 3);
VALUE(PF_WAVE_SINE, 0);
VALUE(PF_WAVE_TRIANGLE, 1);
VALUE(PF_WAVE_SAW, 2);
VALUE(PF_WAVE_SQUARE, 3);
VALUE(PF_WAVE_NOISE, 4);
VALUE(PF_FILTER_NONE, 0);
VALUE(PF_FILTER_LOW_PASS, 1);
VALUE(PF_FILTER_BAND_PASS, 2);
VALUE(PF_FILTER_HIGH_PASS, 3);
VALUE(PF_SAMPLE_FLOATS, 1);
VALUE(PF_SAMPLE_FILE, 2);
VALUE(PF_MODEL_UNLIT, 1);
VALUE(PF_MODEL_BLENDED, 2);
VALUE(PF_MODEL_ADDITIVE, 4);
VALUE(PF_MODEL_TWO_SIDED, 8);
VALUE(PF_MODEL_NO_SHADOW, 16);
VALUE(PF_MODEL_REAL, 32);
VALUE(PF_MODEL_SOFT_EDGED, 64);
VALUE(PF_MODEL_DECAL, 128);
VALUE(PF_SHADER_MATERIAL, 1);
VALUE(PF_SHADER_EFFECT, 2);
VALUE(PF_BUTTON_A, 0);
VALUE(PF_BUTTON_B, 1);
VALUE(PF_BUTTON_X, 2);
VALUE(PF_BUTTON_Y, 3);
VALUE(PF_BUTTON_BACK, 4);
VALUE(PF_BUTTON_GUIDE, 5);
VALUE(PF_BUTTON_START, 6);
VALUE(PF_BUTTON_LEFT_STICK, 7);
VALUE(PF_BUTTON_RIGHT_STICK, 8);
VALUE(PF_BUTTON_LEFT_SHOULDER, 9);
VALUE(PF_BUTTON_RIGHT_SHOULDER, 10);
VALUE(PF_BUTTON_UP, 11);
VALUE(PF_BUTTON_DOWN, 12);
VALUE(PF_BUTTON_LEFT, 13);
VALUE(PF_BUTTON_RIGHT, 14);
VALUE(PF_AXIS_LEFT_X, 0);
VALUE(PF_AXIS_LEFT_Y, 1);
VALUE(PF_AXIS_RIGHT_X, 2);
VALUE(PF_AXIS_RIGHT_Y, 3);
VALUE(PF_AXIS_LEFT_TRIGGER, 4);
VALUE(PF_AXIS_RIGHT_TRIGGER, 5);
VALUE(PF_AXIS_COUNT, 6);
VALUE(PF_POINTER_LEFT, 1);
VALUE(PF_POINTER_RIGHT, 2);
VALUE(PF_POINTER_MIDDLE, 4);
VALUE(PF_VIDEO_GRAY8, 1);
VALUE(PF_VIDEO_I420, 2);
VALUE(PF_VIDEO_NV12, 3);
VALUE(PF_VIDEO_YUY2, 4);
VALUE(PF_VIDEO_RGBX, 5);
VALUE(PF_VIDEO_GRAY16, 6);
VALUE(PF_VIDEO_LIMITED_RANGE, 1);
VALUE(PF_VIDEO_BT709, 2);
