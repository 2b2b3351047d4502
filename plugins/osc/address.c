#include "address.h"

#include <playfield/kit/fields.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* OSC keeps the others for its wildcards. */
static bool is_allowed(char letter) {
    return letter > ' ' && letter <= '~' && !strchr("#*,/?[]{}", letter);
}

const char *address_problem(const char *pattern) {
    if (pattern[0] != '/') {
        return "does not start with /";
    }
    if (strlen(pattern) >= PATTERN_BYTES) {
        return "is longer than 199 bytes";
    }
    bool is_in_braces = false;
    for (const char *at = pattern; *at; at++) {
        if (*at == (is_in_braces ? '}' : '{')) {
            is_in_braces = !is_in_braces;
        } else if (!is_allowed(*at) && (*at != '/' || is_in_braces)) {
            return "has a blank, a stray brace, one of # * , ? [ ], or a letter outside ASCII";
        }
    }
    return is_in_braces ? "lacks a }" : NULL;
}

bool address_holds_field(const char *pattern, const char *name) {
    if (strcmp(name, "instance") == 0 || strcmp(name, "port") == 0) {
        return false;
    }
    char braced[PATTERN_BYTES + 1];
    snprintf(braced, sizeof braced, "{%s}", name);
    return strstr(pattern, braced) != NULL;
}

static void add_letter(struct address *address, char letter) {
    const bool is_second_slash =
        letter == '/' && address->bytes > 0 && address->text[address->bytes - 1] == '/';
    if (!is_second_slash && address->bytes + 1 < sizeof address->text) {
        address->text[address->bytes++] = letter;
    }
}

static void add_word(struct address *address, const char *word, size_t bytes) {
    for (size_t index = 0; index < bytes; index++) {
        add_letter(address, (char)(is_allowed(word[index]) ? word[index] : '_'));
    }
}

static void add_field(struct address *address, const struct pf_field *field, const void *record) {
    char number[32];
    const char *word = number;
    if (field->scalar == PF_TEXT) {
        word = pf_field_text(field, record);
    } else if (pf_field_is_integer(field)) {
        snprintf(number, sizeof number, "%" PRId64, pf_field_integer(field, record, 0));
    } else {
        snprintf(number, sizeof number, "%g", pf_field_real(field, record, 0));
    }
    add_word(address, word, strlen(word));
}

static void add_named(struct address *address, const char *name, const struct pf_message *message,
                      const void *record) {
    const char *source = message->source_name;
    const size_t instance_bytes = strcspn(source, ".");
    const struct pf_field *field = pf_field_named(message->type, name);
    if (strcmp(name, "instance") == 0) {
        add_word(address, source, instance_bytes);
    } else if (strcmp(name, "port") == 0) {
        const char *port = source + instance_bytes + (source[instance_bytes] == '.');
        add_word(address, port, strlen(port));
    } else if (field && record) {
        add_field(address, field, record);
    } else if (!field && strcmp(name, "kind") != 0) {
        snprintf(address->unknown, sizeof address->unknown, "%s", name);
    }
}

struct address address_make(const char *pattern, const struct pf_message *message,
                            const void *record) {
    struct address address = {0};
    for (const char *at = pattern; *at; at++) {
        if (*at != '{') {
            add_letter(&address, *at);
            continue;
        }
        const size_t bytes = strcspn(at + 1, "}");
        char name[PATTERN_BYTES];
        snprintf(name, sizeof name, "%.*s", (int)bytes, at + 1);
        add_named(&address, name, message, record);
        at += bytes + 1;
    }
    if (address.bytes > 1 && address.text[address.bytes - 1] == '/') {
        address.text[--address.bytes] = '\0';
    }
    return address;
}

void address_add_part(struct address *address, const char *part) {
    add_letter(address, '/');
    add_word(address, part, strlen(part));
}
