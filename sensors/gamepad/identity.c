#include "identity.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static const char USB[] = "usb-";

/* A Bluetooth pad has its adapter's address here, which all pads share. */
static void take_place(struct identity *identity, char *place) {
    if (strncmp(place, USB, strlen(USB)) == 0) {
        snprintf(identity->port, sizeof identity->port, "%s", strsep(&place, "/"));
        snprintf(identity->part, sizeof identity->part, "%s", place ? place : "");
    }
}

/* An input device has lines like PHYS="...", and a HID device lines like HID_PHYS=... */
static void take_line(struct identity *identity, char *line) {
    char *value = line;
    const char *key = strsep(&value, "=");
    if (!value) {
        return;
    }
    value += *value == '"';
    value[strcspn(value, "\"\n")] = '\0';
    if (strcmp(key, "PHYS") == 0 || strcmp(key, "HID_PHYS") == 0) {
        take_place(identity, value);
    } else if (strcmp(key, "UNIQ") == 0 || strcmp(key, "HID_UNIQ") == 0) {
        snprintf(identity->serial, sizeof identity->serial, "%s", value);
    }
}

struct identity identity_of(const char *node) {
    struct identity identity = {0};
    const char *last_slash = node ? strrchr(node, '/') : NULL;
    if (!last_slash) {
        return identity;
    }
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/sys/class/%s%s/device/uevent",
             strstr(last_slash, "hidraw") ? "hidraw" : "input", last_slash);
    FILE *file = fopen(path, "re");
    if (!file) {
        return identity;
    }
    char line[1024];
    while (fgets(line, sizeof line, file)) {
        take_line(&identity, line);
    }
    fclose(file);
    return identity;
}

bool identity_has_name(const struct identity *identity, const char *name) {
    return *name &&
           (strcasecmp(identity->port, name) == 0 || strcasecmp(identity->serial, name) == 0);
}

const char *identity_name(const struct identity *identity) {
    return *identity->port ? identity->port : identity->serial;
}

int identity_compare(const struct identity *one, const struct identity *other) {
    if (!*one->port != !*other->port) {
        return *one->port ? -1 : 1;
    }
    if (!*one->port) {
        return strcmp(one->serial, other->serial);
    }
    const int by_port = strverscmp(one->port, other->port);
    return by_port != 0 ? by_port : strverscmp(one->part, other->part);
}
