#include "tests/unit/unit.h"

#include <playfield/streams.h>
#include <string.h>

#include "flow/stream.h"
#include "plugin/descriptor.h"

static struct arena arena;

static void *create(const struct pf_host *host) {
    (void)host;
    return NULL;
}

static void stop(void *self) {
    (void)self;
}

static const struct pf_plugin sound = {
    .size = sizeof sound,
    .abi_version = PF_ABI_VERSION,
    .name = "sound",
    .kind = PF_SENSOR,
    .create = create,
    .destroy = free,
    .stop = stop,
};

static void assert_refused(const struct pf_plugin *api, const char *cause) {
    struct plugin plugin = {0};
    const char *problem = descriptor_adopt(&arena, &plugin, api);
    assert_non_null(problem);
    if (!strstr(problem, cause)) {
        fail_msg("'%s' does not say '%s'", problem, cause);
    }
}

static void what_an_older_descriptor_lacks_is_zero(void **state) {
    (void)state;
    struct pf_plugin older = sound;
    older.size = offsetof(struct pf_plugin, start);
    struct plugin plugin = {0};
    assert_null(descriptor_adopt(&arena, &plugin, &older));
    assert_true(plugin.api.stop == NULL);
}

static void longer_items_are_read_by_their_stride(void **state) {
    (void)state;
    const struct {
        struct pf_option option;
        double unknown;
    } options[] = {{{"one", PF_OPTION_TEXT}, 1}, {{"two", PF_OPTION_BOOL}, 2}};
    struct pf_plugin newer = sound;
    newer.options = (struct pf_array)PF_ARRAY(options);
    struct plugin plugin = {0};
    assert_null(descriptor_adopt(&arena, &plugin, &newer));
    assert_int_equal(plugin.option_count, 2);
    assert_true(plugin_has_option(&plugin, "two"));
}

static void missing_parts_are_named(void **state) {
    (void)state;
    struct pf_plugin api = sound;
    api.size = 0;
    assert_refused(&api, "size");
    api = sound;
    api.kind = PF_GAME;
    assert_refused(&api, "tick, save and restore");
    api = sound;
    api.name = NULL;
    assert_refused(&api, "no name");
    api = sound;
    api.inputs.count = 1;
    assert_refused(&api, "PF_ARRAY");
}

static void wrong_options_and_ports_are_named(void **state) {
    (void)state;
    const struct pf_option out_of_range[] = {{"speed", PF_OPTION_INT, 0, "11", 0, 10}};
    const struct pf_option clashing[] = {{"pads", PF_OPTION_INT}};
    const struct pf_port pads[] = {{.type = &pf_pads_stream}};
    const struct pf_port twice[] = {{.type = &pf_pads_stream}, {.type = &pf_pads_stream}};
    struct pf_plugin api = sound;
    api.options = (struct pf_array)PF_ARRAY(out_of_range);
    assert_refused(&api, "speed cannot be '11'");
    api.options = (struct pf_array)PF_ARRAY(clashing);
    api.inputs = (struct pf_array)PF_ARRAY(pads);
    assert_refused(&api, "its name is taken");
    const struct pf_option kept[] = {{"isolate-later", PF_OPTION_BOOL}};
    api.options = (struct pf_array)PF_ARRAY(kept);
    assert_refused(&api, "its name is taken");
    const struct pf_port kept_input[] = {{"pf_later", &pf_pads_stream}};
    api = sound;
    api.inputs = (struct pf_array)PF_ARRAY(kept_input);
    assert_refused(&api, "an input cannot be named 'pf_later'");
    api = sound;
    api.outputs = (struct pf_array)PF_ARRAY(twice);
    assert_refused(&api, "two outputs are named 'pads'");
}

static void a_field_must_lie_in_its_record(void **state) {
    (void)state;
    struct pf_stream_type type = pf_pads_stream;
    type.record_size--;
    const struct pf_stream_type *adopted = NULL;
    assert_string_equal(stream_adopt(&arena, &type, &adopted),
                        "field 4 of type 'pads' lies outside the record");
}

static void types_agree_only_if_one_begins_the_other(void **state) {
    (void)state;
    struct pf_stream_type shorter = pf_pads_stream;
    shorter.fields.count--;
    assert_null(stream_mismatch(&arena, &shorter, &pf_pads_stream));
    assert_null(stream_mismatch(&arena, &pf_pads_stream, &shorter));
    assert_string_equal(stream_mismatch(&arena, &pf_hands_stream, &pf_grips_stream),
                        "they differ at the field 'closed'");
}

static void equal_records_get_equal_bytes(void **state) {
    (void)state;
    struct pf_event dirty;
    memset(&dirty, 'x', sizeof dirty);
    memcpy(dirty.kind, "hit\xc3", sizeof "hit\xc3");
    dirty.player = 2;
    dirty.value = 1;
    struct pf_event copy = {0};
    assert_null(record_copy(&pf_events_stream, &copy, &dirty));
    const struct pf_event clean = {"hit", 2, 1};
    assert_memory_equal(&copy, &clean, sizeof clean);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_an_older_descriptor_lacks_is_zero),
        cmocka_unit_test(longer_items_are_read_by_their_stride),
        cmocka_unit_test(missing_parts_are_named),
        cmocka_unit_test(wrong_options_and_ports_are_named),
        cmocka_unit_test(a_field_must_lie_in_its_record),
        cmocka_unit_test(types_agree_only_if_one_begins_the_other),
        cmocka_unit_test(equal_records_get_equal_bytes),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_finish(&arena);
    return failures;
}
