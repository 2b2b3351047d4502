#include "ports.h"

#include "serial.h"

#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool leads_to(const char *link, const char *node) {
    char target[PATH_MAX];
    return realpath(link, target) && strcmp(target, node) == 0;
}

static bool is_listed_before(const glob_t *links, size_t at, const char *node) {
    for (size_t i = 0; i < at; i++) {
        if (leads_to(links->gl_pathv[i], node)) {
            return true;
        }
    }
    return false;
}

/* Opening a port resets some boards, so only its permissions are tried. */
static void report(const char *link, const char *node, pf_device_found *found, void *context) {
    char problem[256] = "";
    if (access(node, R_OK | W_OK) != 0) {
        snprintf(problem, sizeof problem, "it %s", serial_advice(errno));
    }
    const struct pf_device device = {
        .size = sizeof device,
        .kind = "serial port",
        .name = link,
        .option = "device",
        .label = node,
        .problem = *problem ? problem : NULL,
    };
    found(context, &device);
}

/* Of two boards with one serial number, only one has a name in by-id. */
void ports_list(pf_device_found *found, void *context) {
    glob_t links = {0};
    const bool has_ids = glob("/dev/serial/by-id/*", 0, NULL, &links) == 0;
    glob("/dev/serial/by-path/*", has_ids ? GLOB_APPEND : 0, NULL, &links);
    for (size_t i = 0; i < links.gl_pathc; i++) {
        char node[PATH_MAX];
        if (realpath(links.gl_pathv[i], node) && !is_listed_before(&links, i, node)) {
            report(links.gl_pathv[i], node, found, context);
        }
    }
    globfree(&links);
}
