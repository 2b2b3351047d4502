/* Which shots count, how they bounce, and the bot that plans them. */
#include "cannons_stage.h"
#include "games/cannons/tuning.h"

#include <stdio.h>

enum { LONGEST_ORDER = 7, RANDOM_FIELDS = 400, SHOTS_A_FIELD = 50 };

static const double exact = 1e-6;

/*
 * A shot from the origin at 45 degrees zigzags along a corridor, and meets one object at each turn.
 * Bit n of `order` makes the nth virtual. A cannon of the seat `target` stands at the end.
 */
static void build_corridor(struct field *field, uint32_t length, uint32_t order, uint32_t target) {
    field_clear(field);
    field_add_cannon(field, 0, pf_xy(0, 0));
    for (uint32_t index = 0; index < length; index++) {
        const double y = (index % 2 ? -1 : 1) * (100 + 20 + tuning.shot_radius_mm);
        const struct solid solid = {index % 3 ? SHAPE_BOX : SHAPE_CYLINDER,
                                    .position = {100 + 200.0 * index, y}, .size = {40, 40}};
        field_add_solid(field, &solid, order >> index & 1 ? MATTER_VIRTUAL : MATTER_REAL);
    }
    field_add_cannon(field, target, length ? pf_xy(200.0 * length, 0) : pf_xy(200, 200));
}

static void check_order(uint32_t length, uint32_t order, uint32_t target) {
    struct settings settings = stage_settings();
    settings.shot_seconds = 30;
    struct theatre *theatre = stage_open(&settings);
    struct game *game = theatre->game;
    build_corridor(&game->field, length, order, target);
    game->state.cannons[0].trim = -PF_PI / 4;
    game->state.seats.seated_ticks[0] = 1;
    const struct pf_controls controls[PF_SEATS] = {{.pressed = 1}};
    while (game->state.turn.step != STEP_AFTERMATH) {
        game->events.count = 0;
        turn_tick(game, controls);
        stage_listen(theatre);
    }
    assert_int_equal(theatre->event_count, length + 2);
    assert_string_equal(theatre->events[0].kind, "shot");
    bool real = false;
    bool virtual = false;
    for (uint32_t index = 0; index < length; index++) {
        const bool is_virtual = order >> index & 1;
        real |= !is_virtual;
        virtual |= is_virtual;
        const struct pf_event *event = &theatre->events[1 + index];
        assert_string_equal(event->kind, is_virtual ? "bounce-virtual" : "bounce-real");
        assert_true(event->value == (real && virtual));
    }
    const bool counts = real && virtual;
    const struct pf_event *last = &theatre->events[length + 1];
    assert_string_equal(last->kind, counts ? "hit" : "dud");
    assert_int_equal(last->player, counts ? target : 0);
    assert_true(last->value == (counts ? 2 : 1));
    assert_int_equal(game->state.cannons[target].lives, 3 - counts);
    assert_int_equal(game->state.cannons[1 - target].lives, 3);
    stage_close(theatre);
}

static void every_order_of_bounces_counts_only_with_both_kinds(void **state) {
    (void)state;
    check_order(0, 0, 1);
    for (uint32_t length = 1; length <= LONGEST_ORDER; length++) {
        for (uint32_t order = 0; order < 1U << length; order++) {
            check_order(length, order, 0);
            check_order(length, order, 1);
        }
    }
}

static double between(struct pf_random *random, float low, float high) {
    return pf_random_between(random, low, high);
}

/* Cylinders, turned boxes down to a sheet of card, and spiky polygons. They may overlap. */
static void add_random_body(struct field *field, struct pf_random *random) {
    const struct pf_vector center = pf_polar(between(random, 0, 7), between(random, 170, 420));
    const enum matter matter = pf_random_below(random, 2) ? MATTER_REAL : MATTER_VIRTUAL;
    const uint32_t shape = pf_random_below(random, SHAPES + 1);
    if (shape < SHAPES) {
        const struct solid solid = {shape,
                                    0,
                                    center,
                                    between(random, 0, 7),
                                    {between(random, 1, 180), between(random, 0.1F, 90)}};
        field_add_solid(field, &solid, matter);
        return;
    }
    struct pf_vector corners[16];
    const uint32_t count = 3 + pf_random_below(random, 14);
    const double way = pf_random_below(random, 2) ? PF_TURN : -PF_TURN;
    for (uint32_t index = 0; index < count; index++) {
        corners[index] = pf_add(center, pf_polar(way * index / count, between(random, 10, 110)));
    }
    field_add_polygon(field, corners, count, matter);
}

static void fill_randomly(struct field *field, struct pf_random *random, uint32_t bodies) {
    field_clear(field);
    field_add_cannon(field, 0, pf_xy(0, 0));
    field_add_cannon(field, 1, pf_polar(between(random, 0, 7), 100));
    for (uint32_t index = 0; index < bodies; index++) {
        add_random_body(field, random);
    }
}

static struct pf_segment edge_of(const struct field *field, const struct body *body,
                                 uint32_t index) {
    const struct pf_vector *corners = &field->corners[body->first];
    return (struct pf_segment){corners[index], corners[(index + 1) % body->count]};
}

static double gap_to(struct pf_segment segment, struct pf_vector point) {
    return pf_distance(point, pf_nearest_on_segment(segment, point));
}

static double side_of(struct pf_segment line, struct pf_vector point) {
    return pf_cross(pf_subtract(line.to, line.from), pf_subtract(point, line.from));
}

static double gap_between(struct pf_segment a, struct pf_segment b) {
    if (side_of(a, b.from) * side_of(a, b.to) < 0 && side_of(b, a.from) * side_of(b, a.to) < 0) {
        return 0;
    }
    return pf_min(pf_min(gap_to(a, b.from), gap_to(a, b.to)),
                  pf_min(gap_to(b, a.from), gap_to(b, a.to)));
}

struct contact {
    double clearance; /* of the whole leg */
    double gap;       /* at its end */
    struct pf_vector normal;
    uint32_t matter;
};

/* By distances alone, with none of the game's sweeps. */
static struct contact judge(const struct field *field, const struct leg *leg, uint32_t first_body) {
    const struct pf_segment way = {leg->start, leg_end(leg)};
    struct contact contact = {INFINITY, INFINITY};
    for (uint32_t index = first_body; index < field->count; index++) {
        const struct body *body = &field->bodies[index];
        const double radii = body->radius + tuning.shot_radius_mm;
        for (uint32_t corner = 0; corner < body->count; corner++) {
            const struct pf_segment edge = edge_of(field, body, corner);
            contact.clearance = pf_min(contact.clearance, gap_between(way, edge) - radii);
            if (gap_to(edge, way.to) - radii < contact.gap) {
                contact.gap = gap_to(edge, way.to) - radii;
                contact.normal =
                    pf_direction(pf_subtract(way.to, pf_nearest_on_segment(edge, way.to)));
                contact.matter = body->matter;
            }
        }
    }
    return contact;
}

static void check_path(const struct field *field, const struct path *path) {
    for (uint32_t index = 0; index < path->count; index++) {
        const struct leg *leg = &path->legs[index];
        const struct contact contact = judge(field, leg, index == 0);
        assert_true(contact.clearance > -exact);
        if (leg->meets != MATTER_NONE) {
            assert_near(contact.gap, 0, exact);
            assert_int_equal(contact.matter, leg->meets);
        }
        if (index + 1 < path->count) {
            const struct pf_vector in = leg->direction;
            const struct pf_vector out = leg[1].direction;
            assert_near(pf_distance(leg_end(leg), leg[1].start), 0, exact);
            assert_true(pf_dot(in, contact.normal) < 0);
            assert_near(pf_dot(out, contact.normal), -pf_dot(in, contact.normal), exact);
            assert_near(pf_cross(out, contact.normal), pf_cross(in, contact.normal), exact);
        }
    }
}

static void shots_touch_truly_reflect_truly_and_pass_through_nothing(void **state) {
    (void)state;
    static struct field field;
    struct pf_random random = {1};
    uint32_t bounces = 0;
    for (uint32_t round = 0; round < RANDOM_FIELDS; round++) {
        fill_randomly(&field, &random, 4 + round % 30);
        for (uint32_t shot = 0; shot < SHOTS_A_FIELD; shot++) {
            struct path path;
            field_trace(&field, 0, pf_xy(0, 0), between(&random, 0, 7), 5000, &path);
            assert_true(path.length <= 5000 + exact);
            check_path(&field, &path);
            bounces += path.count - 1;
        }
    }
    printf("# %u bounces\n", bounces);
    assert_true(bounces > RANDOM_FIELDS * SHOTS_A_FIELD);
}

/* The paper's two boxes round a cylinder reach 8% past it. */
static void a_shot_that_passes_a_cylinder_by_a_hair_flies_on(void **state) {
    (void)state;
    static struct field field;
    for (int degrees = 0; degrees < 360; degrees += 3) {
        for (int side = -1; side <= 1; side += 2) {
            const double angle = degrees * PF_PI / 180;
            const struct pf_vector center = {200, 50 + tuning.shot_radius_mm + 0.001 * side};
            const struct solid tin = {SHAPE_CYLINDER, 0, pf_rotate(center, angle), 0, {100, 100}};
            field_clear(&field);
            field_add_solid(&field, &tin, MATTER_REAL);
            struct path path;
            field_trace(&field, 0, pf_xy(0, 0), angle, 2000, &path);
            assert_int_equal(path.count, side < 0 ? 2 : 1);
        }
    }
}

static void a_trapped_shot_ends(void **state) {
    (void)state;
    static struct field field;
    for (int side = -1; side <= 1; side += 2) {
        const struct solid wall = {SHAPE_BOX, .position = {13.0 * side, 0}, .size = {10, 100}};
        field_add_solid(&field, &wall, MATTER_REAL);
    }
    struct path path;
    field_trace(&field, 0, pf_xy(0, 0), 0, 2000, &path);
    assert_int_equal(path.count, MOST_LEGS);
    assert_false(path_takes_life(&path));
}

static bool overlap(struct solid a, struct solid b) {
    static struct field field;
    field_clear(&field);
    const struct body *first = field_add_solid(&field, &a, MATTER_REAL);
    return field_overlap(&field, first, field_add_solid(&field, &b, MATTER_REAL));
}

static void things_that_touch_do_not_overlap(void **state) {
    (void)state;
    const struct solid plank = {SHAPE_BOX, .size = {200, 40}};
    assert_true(overlap(plank, (struct solid){SHAPE_BOX, .size = {40, 200}}));
    assert_true(overlap(plank, plank));
    assert_true(overlap(plank, (struct solid){SHAPE_CYLINDER, .size = {10, 10}}));
    assert_true(overlap(plank, (struct solid){SHAPE_CYLINDER, .size = {900, 900}}));
    assert_true(overlap(plank, (struct solid){SHAPE_CYLINDER, 0, {0, 42}, 0, {60, 60}}));
    assert_false(overlap(plank, (struct solid){SHAPE_CYLINDER, 0, {0, 49}, 0, {60, 60}}));
    assert_false(overlap(plank, (struct solid){SHAPE_BOX, 0, {0, 39}, 0, {200, 40}}));
    assert_true(overlap(plank, (struct solid){SHAPE_BOX, 0, {0, 30}, 0, {200, 40}}));
}

static void the_bot_finds_bank_shots_and_never_hits_itself(void **state) {
    (void)state;
    static struct field field;
    struct pf_random random = {2};
    uint32_t hits[3] = {0};
    uint32_t possible = 0;
    for (uint32_t round = 0; round < 40; round++) {
        fill_randomly(&field, &random, 6);
        const struct gunner gunner = {&field, 0, {0, 0}, field.bodies[1].center, 1900};
        for (uint32_t skill = SKILL_EASY; skill <= SKILL_HARD; skill++) {
            struct plan plan;
            plan_begin(&plan, gunner.position, &random);
            assert_true(plan_think(&plan, &gunner, BOT_DIRECTIONS, skill, &random));
            struct path path;
            field_trace(&field, 0, gunner.position, plan.angle, gunner.range, &path);
            assert_false(path_takes_life(&path) && path.struck == 0);
            hits[skill] += path_takes_life(&path);
            possible += skill == SKILL_HARD && plan.chosen_run > 0;
        }
    }
    printf("# of %u possible: %u, %u and %u hits\n", possible, hits[0], hits[1], hits[2]);
    assert_true(possible >= 25);
    assert_int_equal(hits[SKILL_HARD], possible);
    assert_true(hits[SKILL_EASY] < hits[SKILL_NORMAL] && hits[SKILL_NORMAL] < hits[SKILL_HARD]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_order_of_bounces_counts_only_with_both_kinds),
        cmocka_unit_test(shots_touch_truly_reflect_truly_and_pass_through_nothing),
        cmocka_unit_test(a_shot_that_passes_a_cylinder_by_a_hair_flies_on),
        cmocka_unit_test(a_trapped_shot_ends),
        cmocka_unit_test(things_that_touch_do_not_overlap),
        cmocka_unit_test(the_bot_finds_bank_shots_and_never_hits_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
