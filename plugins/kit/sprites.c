#include <playfield/kit/sprites.h>

/* Gives the spring an overshoot of a tenth. */
static const double spring_tension = 1.70158;

double pf_eased(enum pf_easing easing, double along) {
    along = pf_clamp(along, 0, 1);
    const double left = 1 - along;
    switch (easing) {
    case PF_EASE_LINEAR:
        return along;
    case PF_EASE_IN:
        return along * along * along;
    case PF_EASE_OUT:
        return 1 - left * left * left;
    case PF_EASE_SPRING:
        return 1 - left * left * (left - spring_tension * along);
    default:
        return pf_ease(0, 1, along);
    }
}

struct pf_keyframe pf_keyframe_at(const struct pf_keyframe *keys, uint32_t count, double seconds) {
    if (count == 0) {
        return (struct pf_keyframe){.size = 1, .alpha = 1};
    }
    uint32_t next = 0;
    while (next < count && keys[next].seconds <= seconds) {
        next++;
    }
    if (next == 0 || next == count) {
        return keys[next == 0 ? 0 : count - 1];
    }
    const struct pf_keyframe *from = &keys[next - 1];
    const struct pf_keyframe *to = &keys[next];
    const double along = (seconds - from->seconds) / (to->seconds - from->seconds);
    const double amount = pf_eased(to->easing, along);
    return (struct pf_keyframe){
        .seconds = seconds,
        .offset = pf_between(from->offset, to->offset, amount),
        .angle = pf_mix(from->angle, to->angle, amount),
        .size = pf_mix(from->size, to->size, amount),
        .alpha = pf_clamp(pf_mix(from->alpha, to->alpha, amount), 0, 1),
    };
}

struct pf_brush pf_brush_keyed(const struct pf_brush *brush, struct pf_keyframe key) {
    const struct pf_brush faded = pf_brush_faded(brush, key.alpha);
    return pf_brush_at(&faded, (struct pf_placing){key.offset, key.angle, key.size});
}

uint32_t pf_animation_frame(struct pf_animation animation, double seconds) {
    if (animation.count < 2 || animation.seconds <= 0) {
        return animation.first;
    }
    double along = seconds / animation.seconds;
    along -= animation.loops ? floor(along) : 0;
    return animation.first + (uint32_t)pf_clamp(along * animation.count, 0, animation.count - 1);
}

static struct pf_rect region_of(const struct pf_sheet *sheet, uint32_t frame) {
    const uint32_t columns = sheet->columns ? sheet->columns : 1;
    const uint32_t rows = sheet->rows ? sheet->rows : 1;
    const uint32_t row = frame / columns % rows;
    const float width = 1 / (float)columns;
    const float height = 1 / (float)rows;
    return (struct pf_rect){(float)(frame % columns) * width, (float)row * height, width, height};
}

void pf_draw_sprite(const struct pf_brush *brush, const struct pf_sprite *sprite) {
    const struct pf_placing pose = sprite->pose;
    const struct pf_brush posed =
        pf_brush_at(brush, (struct pf_placing){pose.position, pose.angle, 1});
    const struct pf_brush keyed =
        pf_brush_keyed(&posed, pf_keyframe_at(sprite->keys, sprite->key_count, sprite->seconds));
    const struct pf_shape shape = {
        .kind = PF_SHAPE_SPRITE,
        .flags = sprite->additive ? PF_SHAPE_ADDITIVE : 0,
        .color = sprite->color,
        .width = (float)pose.size,
        .height = (float)(pose.size * (sprite->aspect == 0 ? 1 : sprite->aspect)),
        .texture = sprite->sheet->texture,
        .region = region_of(sprite->sheet, pf_animation_frame(sprite->animation, sprite->seconds)),
    };
    pf_draw_shape(&keyed, &shape);
}
