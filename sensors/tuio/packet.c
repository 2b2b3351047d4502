/*
 * liblo decodes each message. The bundles around them are taken apart here, since liblo does that
 * only in a server, which cannot be bound to loopback and which hoards bundles dated in the future.
 */
#include "packet.h"

#include <lo/lo.h>

#include <arpa/inet.h>
#include <math.h>
#include <string.h>

enum { BUNDLE_HEAD_BYTES = 16, WORD_BYTES = 4, DEEPEST_BUNDLE = 4 };

/* A tracker may see past the table's edge, but not by more than a whole table. */
static const double LEAST_PLACE = -1;
static const double MOST_PLACE = 2;
static const double MOST_SIZE = 4;
static const double MOST_RADIANS = 1e6;

static const struct {
    const char *path;
    int set_arguments; /* with the word `set` */
} profiles[PROFILES] = {
    [PROFILE_BLOBS] = {"/tuio/2Dblb", 13},
    [PROFILE_OBJECTS] = {"/tuio/2Dobj", 11},
    [PROFILE_CURSORS] = {"/tuio/2Dcur", 7},
};

struct reading {
    command_handler *handle; /* NULL while the packet is only checked */
    void *context;
    bool has_tuio;
    bool has_others;
};

struct arguments {
    const char *types;
    lo_arg **values;
    int count;
    int next;
    bool is_bad;
};

/* liblo aligns arguments to four bytes, which is too little to read them through its union. */
static double number_at(const struct arguments *arguments, int index) {
    union {
        int32_t int32;
        int64_t int64;
        float float32;
        double float64;
    } value;
    const void *bytes = arguments->values[index];
    switch (arguments->types[index]) {
    case LO_INT32:
        memcpy(&value, bytes, sizeof value.int32);
        return value.int32;
    case LO_INT64:
        memcpy(&value, bytes, sizeof value.int64);
        return (double)value.int64;
    case LO_FLOAT:
        memcpy(&value, bytes, sizeof value.float32);
        return value.float32;
    case LO_DOUBLE:
        memcpy(&value, bytes, sizeof value.float64);
        return value.float64;
    default:
        return NAN;
    }
}

static double take_number(struct arguments *arguments, double least, double most) {
    const bool is_there = arguments->next < arguments->count;
    const double number = is_there ? number_at(arguments, arguments->next++) : NAN;
    if (number >= least && number <= most) {
        return number;
    }
    arguments->is_bad = true;
    return 0;
}

static int32_t take_integer(struct arguments *arguments) {
    const double number = take_number(arguments, INT32_MIN, INT32_MAX);
    arguments->is_bad |= number != floor(number);
    return (int32_t)number;
}

static const char *take_text(struct arguments *arguments) {
    if (arguments->next < arguments->count && arguments->types[arguments->next] == LO_STRING) {
        return (const char *)arguments->values[arguments->next++];
    }
    arguments->is_bad = true;
    return "";
}

/* Speeds are not read, so the NaN of a tracker that divides by no time does no harm. */
static struct thing take_thing(struct arguments *arguments, enum profile profile) {
    arguments->is_bad |= arguments->count < profiles[profile].set_arguments;
    struct thing thing = {.session = take_integer(arguments)};
    if (profile == PROFILE_OBJECTS) {
        thing.symbol = take_integer(arguments);
    }
    thing.x = (float)take_number(arguments, LEAST_PLACE, MOST_PLACE);
    thing.y = (float)take_number(arguments, LEAST_PLACE, MOST_PLACE);
    if (profile != PROFILE_CURSORS) {
        thing.angle = (float)take_number(arguments, -MOST_RADIANS, MOST_RADIANS);
    }
    if (profile == PROFILE_BLOBS) {
        thing.width = (float)take_number(arguments, 0, MOST_SIZE);
        thing.height = (float)take_number(arguments, 0, MOST_SIZE);
        thing.area = (float)take_number(arguments, 0, MOST_SIZE * MOST_SIZE);
    }
    return thing;
}

static void take_alive(struct arguments *arguments, struct command *command) {
    while (arguments->next < arguments->count) {
        const int32_t session = take_integer(arguments);
        if (command->alive_count < MOST_THINGS) {
            command->alive[command->alive_count++] = session;
        } else {
            command->alive_excess++;
        }
    }
}

static bool take_command(struct arguments *arguments, struct command *command) {
    const char *verb = take_text(arguments);
    if (strcmp(verb, "source") == 0) {
        command->verb = VERB_SOURCE;
        command->name = take_text(arguments);
        arguments->is_bad |= strlen(command->name) >= SOURCE_NAME_BYTES;
    } else if (strcmp(verb, "alive") == 0) {
        command->verb = VERB_ALIVE;
        take_alive(arguments, command);
    } else if (strcmp(verb, "set") == 0) {
        command->verb = VERB_SET;
        command->thing = take_thing(arguments, command->profile);
    } else if (strcmp(verb, "fseq") == 0) {
        command->verb = VERB_FSEQ;
        command->frame = take_integer(arguments);
    } else {
        return false;
    }
    return !arguments->is_bad;
}

/* TUIO has only text and numbers, so liblo need not be trusted with a blob's stated size. */
static bool has_plain_types(uint8_t *data, size_t bytes, const char *path) {
    const size_t start = (size_t)lo_strsize(path);
    const char *types = start < bytes ? lo_get_path(data + start, (ssize_t)(bytes - start)) : NULL;
    return types && types[0] == ',' && types[1 + strspn(types + 1, "sihfd")] == '\0';
}

static bool read_command(struct reading *reading, enum profile profile, uint8_t *data,
                         size_t bytes) {
    lo_message message = lo_message_deserialise(data, bytes, NULL);
    if (!message) {
        return false;
    }
    struct arguments arguments = {
        .types = lo_message_get_types(message),
        .values = lo_message_get_argv(message),
        .count = lo_message_get_argc(message),
    };
    struct command command = {.profile = profile};
    const bool is_good = arguments.values && take_command(&arguments, &command);
    if (is_good && reading->handle) {
        reading->handle(reading->context, &command);
    }
    lo_message_free(message);
    return is_good;
}

static bool read_message(struct reading *reading, uint8_t *data, size_t bytes) {
    const char *path = lo_get_path(data, (ssize_t)bytes);
    if (!path || path[0] != '/') {
        return false;
    }
    for (enum profile profile = 0; profile < PROFILES; profile++) {
        if (strcmp(path, profiles[profile].path) == 0) {
            reading->has_tuio = true;
            return has_plain_types(data, bytes, path) &&
                   read_command(reading, profile, data, bytes);
        }
    }
    reading->has_others = true;
    return true;
}

bool packet_is_bundle(const uint8_t *data, size_t bytes) {
    return bytes >= BUNDLE_HEAD_BYTES && memcmp(data, "#bundle", sizeof "#bundle") == 0;
}

static bool read_element(struct reading *reading, uint8_t *data, size_t bytes, int depth) {
    if (bytes == 0 || bytes % WORD_BYTES != 0 || depth > DEEPEST_BUNDLE) {
        return false;
    }
    if (!packet_is_bundle(data, bytes)) {
        return read_message(reading, data, bytes);
    }
    for (size_t at = BUNDLE_HEAD_BYTES; at < bytes;) {
        uint32_t word;
        memcpy(&word, data + at, sizeof word);
        at += sizeof word;
        const size_t length = ntohl(word);
        if (length > bytes - at || !read_element(reading, data + at, length, depth + 1)) {
            return false;
        }
        at += length;
    }
    return true;
}

enum packet_kind packet_read(uint8_t *data, size_t bytes, command_handler *handle, void *context) {
    struct reading check = {0};
    if (!read_element(&check, data, bytes, 0)) {
        return PACKET_MALFORMED;
    }
    if (check.has_others && !check.has_tuio) {
        return PACKET_FOREIGN;
    }
    struct reading reading = {.handle = handle, .context = context};
    read_element(&reading, data, bytes, 0);
    return PACKET_TUIO;
}
