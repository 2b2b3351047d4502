#include "feed.h"

#include <playfield/streams.h>
#include <string.h>

#include "base/digest.h"
#include "bulk.h"
#include "flow/stream.h"

enum {
    ROUNDS_A_MESSAGE = 4, /* on average, for records */
    RARELY = 16,
    USUAL_RECORDS = 4,
    MANY_RECORDS = 24,
    USUAL_ITEMS = 12,
    USUAL_INTEGERS = 4, /* seats, hands and flags */
};

struct dice {
    uint64_t seed;
    uint64_t rolls;
};

static uint64_t roll(struct dice *dice) {
    const uint64_t words[] = {dice->seed, ++dice->rolls};
    return digest_add(0, words, sizeof words);
}

static uint32_t roll_below(struct dice *dice, uint32_t limit) {
    return (uint32_t)((roll(dice) >> 32) % limit);
}

static bool is_rare(struct dice *dice) {
    return roll_below(dice, RARELY) == 0;
}

/* Mostly 0..1, as positions are; also the ends of a stick's range, and all between. */
static double roll_real(struct dice *dice) {
    const double unit = roll_below(dice, UINT32_MAX) / (double)UINT32_MAX;
    if (is_rare(dice)) {
        return (double)roll_below(dice, 3) - 1;
    }
    return is_rare(dice) ? -unit : unit;
}

static void fill_text(struct dice *dice, const struct pf_field *field, char *record) {
    static const char *const texts[] = {"",      "a",     "up",          "left",      "space",
                                        "enter", "score", "round-start", "round-end", "\u00e9%s"};
    char *text = record + field->offset;
    const char *chosen = texts[roll_below(dice, COUNT(texts))];
    if (is_rare(dice) || strlen(chosen) >= field->length) {
        memset(text, 'x', field->length - 1);
    } else {
        memcpy(text, chosen, strlen(chosen) + 1);
    }
}

static void fill_numbers(struct dice *dice, const struct pf_field *field, char *record) {
    uint32_t count = field->length;
    if (field->count_offset != PF_UNCOUNTED) {
        const uint32_t usual = roll_below(dice, USUAL_ITEMS + 1);
        count = usual > count || is_rare(dice) ? count : usual;
        memcpy(record + field->count_offset, &count, sizeof count);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (field->scalar == PF_FLOAT32 || field->scalar == PF_FLOAT64) {
            field_set_real(field, record, i, roll_real(dice));
        } else {
            field_set_integer(field, record, i,
                              is_rare(dice) ? (int64_t)roll(dice)
                                            : (int64_t)roll_below(dice, USUAL_INTEGERS));
        }
    }
}

/* A count may be a field too, and then it must stay the count. */
static bool is_a_count(const struct pf_stream_type *type, const struct pf_field *field) {
    for (size_t i = 0; i < type->fields.count; i++) {
        if (stream_field(type, i)->count_offset == field->offset) {
            return true;
        }
    }
    return false;
}

static struct buffer *make_records(struct dice *dice, struct output *output) {
    const struct pf_stream_type *type = output->type;
    const uint32_t wanted = is_rare(dice) ? MANY_RECORDS : roll_below(dice, USUAL_RECORDS + 1);
    const uint32_t most = MESSAGE_MAX_BYTES / type->record_size;
    struct buffer *buffer = output_take_records(output, wanted < most ? wanted : most);
    for (size_t index = 0; buffer && index < buffer->count; index++) {
        char *record = (char *)buffer_data(buffer) + index * buffer->stride;
        for (size_t i = 0; i < type->fields.count; i++) {
            const struct pf_field *field = stream_field(type, i);
            if (field->scalar == PF_TEXT) {
                fill_text(dice, field, record);
            } else if (!is_a_count(type, field)) {
                fill_numbers(dice, field, record);
            }
        }
    }
    return buffer;
}

void feed_init(struct feed *feed, struct instance *reader, uint64_t seed) {
    *feed = (struct feed){.count = reader->input_ports.count, .seed = seed};
    for (uint32_t input = 0; input < feed->count; input++) {
        const struct pf_port *port = &reader->input_ports.items[input];
        const struct pf_stream_type *type = port->type ? port->type : &pf_events_stream;
        if ((port->flags & PF_PORT_IGNORED) ||
            ((type->flags & PF_STREAM_BULK) && !bulk_is_known(type))) {
            continue;
        }
        const char *name = arena_format(&reader->arena, "feed.%s", port->name);
        output_init(&feed->outputs[input], &reader->commons->bus, name, type);
        bus_connect(&feed->outputs[input], &reader->inbox, input, type->record_size, 0);
    }
}

void feed_finish(struct feed *feed) {
    for (uint32_t input = 0; input < feed->count; input++) {
        if (feed->outputs[input].type) {
            output_finish(&feed->outputs[input]);
        }
    }
}

int32_t feed_send(struct feed *feed, int64_t number) {
    for (uint32_t input = 0; input < feed->count; input++) {
        struct output *output = &feed->outputs[input];
        const uint64_t place[] = {feed->seed, (uint64_t)number, input};
        struct dice dice = {.seed = digest_add(0, place, sizeof place)};
        const bool is_bulk = output->type && (output->type->flags & PF_STREAM_BULK);
        if (!output->type || (!is_bulk && number > 0 && roll_below(&dice, ROUNDS_A_MESSAGE) > 0)) {
            continue;
        }
        struct buffer *buffer = is_bulk ? bulk_make_sample(output, (uint64_t)number + feed->seed)
                                        : make_records(&dice, output);
        if (!buffer) {
            return (int32_t)input;
        }
        buffer->time_ns = clock_time_of(number, FEED_RATE);
        output_send(output, buffer);
    }
    return -1;
}
