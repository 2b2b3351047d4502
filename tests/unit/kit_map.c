#include "tests/unit/map_host.h"
#include "tests/unit/mutate.h"

#include <locale.h>

#define GRID "orientation='orthogonal' width='4' height='4' tilewidth='8' tileheight='8'"
#define IMAGE "<image source='sheet'/>"
#define SHEET(tiles) "<tileset firstgid='1' tilewidth='8' tileheight='8'>" IMAGE tiles "</tileset>"
#define MAP(inside) "<map " GRID ">" inside "</map>"
#define OBJECTS(objects) "<objectgroup draworder='index'>" objects "</objectgroup>"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"
#define SIXTEEN "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16"
#define LAYER(more)                                                                                \
    "<layer width='4' height='4' " more "><data encoding='csv'>" SIXTEEN "</data></layer>"

#define assert_at(point, goal_x, goal_y)                                                           \
    do {                                                                                           \
        assert_near((point).x, goal_x, 1e-9);                                                      \
        assert_near((point).y, goal_y, 1e-9);                                                      \
    } while (0)

struct seen {
    struct pf_map_piece pieces[32];
    uint32_t count;
};

static struct pf_map *load(const char *files) {
    const struct map_outcome outcome = map_from_memory(files, strlen(files));
    assert_string_equal(outcome.refusal, "");
    assert_non_null(outcome.map);
    return outcome.map;
}

/* With ` in place of each quotation mark. */
static struct pf_map *load_json(const char *members) {
    char text[2048];
    snprintf(text, sizeof text,
             "{`orientation`:`orthogonal`,`width`:4,`height`:4,`tilewidth`:8,`tileheight`:8,%s}",
             members);
    for (char *at = strchr(text, '`'); at; at = strchr(at, '`')) {
        *at = '"';
    }
    return load(text);
}

static void note(const struct pf_map_piece *piece, void *user) {
    struct seen *seen = user;
    assert_true(seen->count < 32);
    seen->pieces[seen->count++] = *piece;
}

static struct seen look(const struct pf_map *map, struct pf_map_sight sight) {
    struct seen seen = {0};
    pf_map_visit(map, &map->layers[0], &sight, note, &seen);
    return seen;
}

static double area_of(const struct pf_map_object *object) {
    double twice = 0;
    for (uint32_t at = 0; at < object->outline_count; at++) {
        twice += pf_cross(object->outline[at], object->outline[(at + 1) % object->outline_count]);
    }
    return twice / 2;
}

static void test_outlines_are_turned_about_the_position_and_moved_by_the_layer(void **state) {
    (void)state;
    struct pf_map *map =
        load(MAP("<group offsetx='100'><objectgroup offsety='200' draworder='index'>"
                 "<object x='10' y='20' width='4' height='2' rotation='90'/>"
                 "<object x='10' y='20' rotation='30'><polygon points='0,0 2,0 -1.5,4e0'/></object>"
                 "<object x='1' y='2'><polyline points='0,0 5,0'/></object>"
                 "<object x='1' y='2' rotation='45'><point/></object>"
                 "<object width='3' height='2'><text>Start</text></object>"
                 "<object x='7'><polygon points=''/></object>"
                 "</objectgroup></group>"));
    const struct pf_map_object *objects = map->layers[0].objects;
    assert_at(objects[0].position, 10, 20);
    assert_near(objects[0].angle, PF_PI / 2, 1e-12);
    assert_true(objects[0].outline[2].x == 108 && objects[0].outline[2].y == 224);
    assert_at(objects[1].outline[1], 110 + sqrt(3), 221);
    assert_near(area_of(&objects[1]), 4, 1e-9);
    assert_at(objects[2].outline[1], 106, 202);
    assert_at(objects[3].outline[0], 101, 202);
    assert_at(objects[5].outline[0], 107, 200);
    const enum pf_map_shape shapes[] = {PF_MAP_RECTANGLE, PF_MAP_POLYGON, PF_MAP_POLYLINE,
                                        PF_MAP_POINT,     PF_MAP_TEXT,    PF_MAP_POLYGON};
    const uint32_t counts[] = {4, 3, 2, 1, 4, 1};
    for (size_t index = 0; index < 6; index++) {
        assert_int_equal(objects[index].shape, shapes[index]);
        assert_int_equal(objects[index].outline_count, counts[index]);
    }
    pf_map_destroy(map);
}

static void test_round_outlines_have_the_area_of_their_shape(void **state) {
    (void)state;
    struct pf_map *map =
        load(MAP(OBJECTS("<object width='40' height='20' rotation='90'><ellipse/></object>"
                         "<object width='40' height='20'><capsule/></object>"
                         "<object width='20' height='40' rotation='17'><capsule/></object>")));
    const struct pf_map_object *objects = map->layers[0].objects;
    assert_at(objects[0].outline[0], -10, 40);
    assert_near(area_of(&objects[0]), PF_PI * 200, 5);
    assert_near(area_of(&objects[1]), PF_PI * 100 + 400, 3);
    assert_near(area_of(&objects[2]), PF_PI * 100 + 400, 3);
    pf_map_destroy(map);
}

static void test_an_object_overrides_its_template_and_that_its_tile(void **state) {
    (void)state;
    struct pf_map *map = load(
        "<map " GRID "><objectgroup draworder='index'>"
        "<object id='5' template='1' x='10' y='20'>" PROPERTIES(PROPERTY(
            "A", "object")) "</object>"
                            "<object template='1' name='own' type='wall' width='2' height='4'/>"
                            "</objectgroup></map>"
                            "\f<template><tileset firstgid='11' source='2'/><object name='crate' "
                            "gid='12'>"
                            "<properties><property name='a' value='template'/><property name='b' "
                            "value='template'/>"
                            "</properties></object></template>"
                            "\f<tileset tilewidth='8' tileheight='8' "
                            "objectalignment='center'><image source='sheet'/>"
                            "<tile id='1' class='prop'><objectgroup><object x='1' width='2' "
                            "height='3'/></objectgroup>"
                            "<properties><property name='c' value='tile'/><property name='b' "
                            "value='tile'/>"
                            "</properties></tile></tileset>");
    const struct pf_map_object *objects = map->layers[0].objects;
    assert_int_equal(objects[0].id, 5);
    assert_string_equal(objects[0].name, "crate");
    assert_string_equal(objects[0].class_name, "prop");
    assert_int_equal(objects[0].properties.count, 3);
    assert_string_equal(pf_map_property(objects[0].properties, "a"), "object");
    assert_string_equal(pf_map_property(objects[0].properties, "b"), "template");
    assert_string_equal(pf_map_property(objects[0].properties, "c"), "tile");
    assert_at(objects[0].outline[0], 6, 16);
    assert_string_equal(objects[1].name, "own");
    assert_string_equal(objects[1].class_name, "wall");
    assert_at(objects[1].outline[2], 1, 2);
    assert_at(pf_map_tile_of(map, objects[0].cell)->shapes[0].outline[2], 3, 3);
    pf_map_destroy(map);
}

static void check_properties(struct pf_map *map) {
    const struct pf_map_properties properties = map->properties;
    double number = 7;
    assert_false(pf_map_number(properties, "note", &number));
    assert_false(pf_map_number(properties, "missing", &number));
    assert_true(number == 7);
    assert_true(pf_map_number(properties, "GRIP", &number));
    assert_true(number == 0.1);
    assert_string_equal(pf_map_property(properties, "grip"), "0.1");
    assert_string_equal(pf_map_property(properties, "wet"), "true");
    assert_string_equal(pf_map_property(properties, "note"), "1 & 2\n<3");
    assert_string_equal(pf_map_property(properties, "empty"), "");
    assert_string_equal(pf_map_property(properties, "car.wheel.size"), "3");
    assert_string_equal(pf_map_property(properties, "laps.1"), "5");
    assert_int_equal(properties.count, 7);
    pf_map_destroy(map);
}

static void test_properties_read_alike_from_both_formats(void **state) {
    (void)state;
    check_properties(
        load("<map " GRID "><properties><property name='grip' type='float' value='0.1'/>"
             "<property name='wet' type='bool' value='true'/><property name='empty' value=''/>"
             "<property name='note'>1 &amp; 2\n&lt;3</property>"
             "<property name='laps' type='list'><item value='4'/><item value='5'/></property>"
             "<property name='car' type='class'><properties><property name='wheel' type='class'>"
             "<properties><property name='size' value='3'/></properties></property></properties>"
             "</property></properties></map>"));
    check_properties(
        load_json("`properties`:[{`name`:`grip`,`value`:0.1},{`name`:`wet`,`value`:true},"
                  "{`name`:`empty`,`value`:``},{`name`:`note`,`value`:`1 & 2\\n<3`},"
                  "{`name`:`laps`,`type`:`list`,`value`:[{`value`:4},{`value`:5}]},"
                  "{`name`:`car`,`type`:`class`,`value`:{`wheel`:{`size`:3}}}]"));
}

static void test_old_json_has_objects_in_place_of_arrays(void **state) {
    (void)state;
    struct pf_map *map = load_json(
        "`properties`:{`laps`:`3`},`tilesets`:[{`firstgid`:1,`tilewidth`:8,`tileheight`:8,"
        "`image`:`sheet`,`tiles`:{`2`:{`type`:`road`}},`tileproperties`:{`2`:{`start`:true}}}]");
    assert_string_equal(pf_map_property(map->properties, "laps"), "3");
    assert_string_equal(map->tiles[2].class_name, "road");
    assert_string_equal(pf_map_property(map->tiles[2].properties, "start"), "true");
    pf_map_destroy(map);
}

/* Turkish has a decimal comma, and an I that is not the capital of i. */
static void test_the_callers_locale_changes_nothing(void **state) {
    char folder[] = "/tmp/playfield-XXXXXX";
    assert_non_null(mkdtemp(folder));
    setenv("LOCPATH", folder, 1);
    const bool is_set =
        system("localedef -i tr_TR -f ISO-8859-9 \"$LOCPATH/tr\"") == 0 && setlocale(LC_ALL, "tr");
    assert_int_equal(system("rm -r \"$LOCPATH\""), 0);
    unsetenv("LOCPATH");
    if (!is_set) {
        skip();
    }
    test_properties_read_alike_from_both_formats(state);
    test_outlines_are_turned_about_the_position_and_moved_by_the_layer(state);
    assert_string_equal(localeconv()->decimal_point, ",");
    setlocale(LC_ALL, "C");
}

static void test_a_visit_gives_only_what_reaches_into_the_area(void **state) {
    (void)state;
    struct pf_map *map = load(MAP(SHEET("") LAYER("offsetx='100'")));
    const struct seen seen = look(map, (struct pf_map_sight){{{108, 7}, {116, 9}}});
    assert_int_equal(seen.count, 2);
    assert_int_equal(seen.pieces[0].tile, 2);
    assert_int_equal(seen.pieces[1].tile, 6);
    assert_at(seen.pieces[1].corner, 108, 8);
    assert_int_equal(look(map, (struct pf_map_sight){{{-1e300, -1e300}, {1e300, 1e300}}}).count,
                     16);
    assert_int_equal(look(map, (struct pf_map_sight){{{NAN, NAN}, {NAN, NAN}}}).count, 0);
    assert_int_equal(pf_map_cell_at(map, &map->layers[0], pf_xy(131.9, 8)), 8);
    assert_int_equal(pf_map_cell_at(map, &map->layers[0], pf_xy(132, 8)), 0);
    assert_int_equal(pf_map_cell_at(map, &map->layers[0], pf_xy(99.5, NAN)), 0);
    pf_map_destroy(map);
}

static void test_a_large_tile_is_seen_from_far_outside_its_cell(void **state) {
    (void)state;
    struct pf_map *map = load(
        "<map " GRID
        " infinite='1'><tileset firstgid='1'><tile id='0'><image source='sheet'/></tile>"
        "</tileset><layer><data encoding='csv'><chunk x='-1' y='-1' width='1' height='1'>1</chunk>"
        "</data></layer></map>");
    assert_at(map->bounds.low, -128, -128);
    assert_at(map->bounds.high, 0, 0);
    assert_int_equal(pf_map_cell_at(map, &map->layers[0], pf_xy(-1, -1)), 1);
    assert_int_equal(look(map, (struct pf_map_sight){{{23, -32}, {24, -31}}}).count, 1);
    assert_int_equal(look(map, (struct pf_map_sight){{{24, -32}, {25, -31}}}).count, 0);
    pf_map_destroy(map);
}

static void test_animations_loop_or_stop_at_a_frame_of_no_duration(void **state) {
    (void)state;
    struct pf_map *map = load(MAP(
        SHEET("<tile id='0'><animation><frame tileid='4' duration='250'/>"
              "<frame tileid='5' duration='500'/></animation></tile>"
              "<tile id='1'><animation><frame tileid='6' duration='250'/>"
              "<frame tileid='7' duration='0'/><frame tileid='8' duration='9'/></animation></tile>")
            LAYER("")));
    const double seconds[] = {-1, 0.125, 0.25, 0.625, 0.75, 7500.5};
    const uint32_t looping[] = {5, 5, 6, 6, 5, 6};
    for (size_t index = 0; index < 6; index++) {
        const struct seen seen =
            look(map, (struct pf_map_sight){{{0, 0}, {16, 8}}, seconds[index]});
        assert_int_equal(seen.pieces[0].tile, looping[index]);
        assert_int_equal(seen.pieces[1].tile, index < 2 ? 7 : 8);
    }
    pf_map_destroy(map);
}

static void test_parallax_multiplies_through_groups_and_counts_from_its_origin(void **state) {
    (void)state;
    struct pf_map *map =
        load("<map " GRID " parallaxoriginx='20'><group name='Far' parallaxx='0.5' opacity='0.5'>"
             "<imagelayer parallaxx='0.5' parallaxy='0'><image source='sheet'/></imagelayer>"
             "</group></map>");
    assert_string_equal(map->layers[0].group, "Far");
    assert_near(map->layers[0].tint.alpha, 0.5, 0);
    struct pf_map_sight sight = {{{0, 0}, {200, 100}}};
    assert_at(look(map, sight).pieces[0].corner, 0, 0);
    sight.has_parallax = true;
    assert_at(look(map, sight).pieces[0].corner, 60, 50);
    pf_map_destroy(map);
}

static void test_mutated_maps_are_refused_or_sound(void **state) {
    (void)state;
    run_mutants(FUZZ_SEEDS "/map-tmx/layers");
    run_mutants(FUZZ_SEEDS "/map-json/objects");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_outlines_are_turned_about_the_position_and_moved_by_the_layer),
        cmocka_unit_test(test_round_outlines_have_the_area_of_their_shape),
        cmocka_unit_test(test_an_object_overrides_its_template_and_that_its_tile),
        cmocka_unit_test(test_properties_read_alike_from_both_formats),
        cmocka_unit_test(test_old_json_has_objects_in_place_of_arrays),
        cmocka_unit_test(test_the_callers_locale_changes_nothing),
        cmocka_unit_test(test_a_visit_gives_only_what_reaches_into_the_area),
        cmocka_unit_test(test_a_large_tile_is_seen_from_far_outside_its_cell),
        cmocka_unit_test(test_animations_loop_or_stop_at_a_frame_of_no_duration),
        cmocka_unit_test(test_parallax_multiplies_through_groups_and_counts_from_its_origin),
        cmocka_unit_test(test_mutated_maps_are_refused_or_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
