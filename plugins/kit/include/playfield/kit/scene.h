/*
 * Builds messages of the stream `scene`. Make one canvas in create; then, in each draw:
 *
 *     pf_canvas_begin(canvas, &(struct pf_scene){.background = night, .bloom = 1});
 *     pf_canvas_shape(canvas, &(struct pf_shape){
 *         .kind = PF_SHAPE_CIRCLE, .position = {500, 280}, .width = 40, .color = amber});
 *     pf_canvas_send(canvas);
 *
 * A canvas allocates only when a scene is larger than all before it.
 */
#ifndef PLAYFIELD_KIT_SCENE_H
#define PLAYFIELD_KIT_SCENE_H

#include <playfield/space.h>

#ifdef __cplusplus
extern "C" {
#endif

struct pf_canvas;

/* For the output of that number. NULL if memory ran out; pf_canvas_destroy takes that too. */
struct pf_canvas *pf_canvas_create(const struct pf_host *host, uint32_t output);
void pf_canvas_destroy(struct pf_canvas *canvas);

/* Starts an empty scene. Of `settings`, the size and the spans are filled in for you. */
void pf_canvas_begin(struct pf_canvas *canvas, const struct pf_scene *settings);

/* Returns the view's number. */
uint32_t pf_canvas_view(struct pf_canvas *canvas, const struct pf_view *view);

/* A circle, a box or a sprite. */
void pf_canvas_shape(struct pf_canvas *canvas, const struct pf_shape *shape);

/* A line or a polygon. */
void pf_canvas_path(struct pf_canvas *canvas, const struct pf_shape *shape,
                    const struct pf_point *points, uint32_t count);

/* The shape's kind and layer are filled in for you. */
void pf_canvas_text(struct pf_canvas *canvas, const struct pf_shape *shape, const char *text);

void pf_canvas_emitter(struct pf_canvas *canvas, const struct pf_emitter *emitter);
void pf_canvas_burst(struct pf_canvas *canvas, const struct pf_burst *burst);
void pf_canvas_mark(struct pf_canvas *canvas, const struct pf_mark *mark);

/* Returns the camera's number. */
uint32_t pf_canvas_camera(struct pf_canvas *canvas, const struct pf_camera *camera);
void pf_canvas_light(struct pf_canvas *canvas, const struct pf_light *light);
void pf_canvas_model(struct pf_canvas *canvas, const struct pf_model *model);
void pf_canvas_effect(struct pf_canvas *canvas, const struct pf_effect *effect);

/* False, with nothing sent, if memory ran out while the scene was built. */
bool pf_canvas_send(struct pf_canvas *canvas);

/*
 * Sends a texture, from start on and once for each version. `id` is not 0. Of `texture`, give the
 * version, the width and the height.
 */
bool pf_canvas_texture(struct pf_canvas *canvas, uint32_t id, const struct pf_texture *texture,
                       const uint8_t *rgba);

/* The same for a mesh. Give its version and the counts of its spans. All assets share the ids. */
bool pf_canvas_mesh(struct pf_canvas *canvas, uint32_t id, const struct pf_mesh *mesh,
                    const struct pf_vertex *vertices, const uint32_t *indices);

/* The same for a shader. Give its version, role and name. */
bool pf_canvas_shader(struct pf_canvas *canvas, uint32_t id, const struct pf_shader *shader,
                      const void *spirv, size_t bytes);

/* From 0xRRGGBB. */
struct pf_color pf_color_hex(uint32_t rgb);
/* Multiplies the alpha. */
struct pf_color pf_color_fade(struct pf_color color, float alpha);

static inline struct pf_color pf_color_mix(struct pf_color from, struct pf_color to, float amount) {
    const struct pf_color mixed = {
        from.red + (to.red - from.red) * amount,
        from.green + (to.green - from.green) * amount,
        from.blue + (to.blue - from.blue) * amount,
        from.alpha + (to.alpha - from.alpha) * amount,
    };
    return mixed;
}

#ifdef __cplusplus
}
#endif

#endif
