/* playfield-map: draws a Tiled map as the games read it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include <playfield/kit/files.h>

#include "host.h"
#include "picture.h"
#include "report.h"

enum { EXIT_USAGE = 2 };

static const char usage[] =
    "Usage:\n"
    "  playfield-map MAP OUT.png\n"
    "      Draws the visible tile layers, image layers and tile objects of an orthogonal Tiled\n"
    "      map, in TMX or JSON, at full size. OUT.png is replaced if it exists.\n"
    "      Then it says whether the racer can race the map, and if not, what to change.\n"
    "\n"
    "Exit status: 0 if it is drawn, 1 if writing fails, 2 for a wrong call or map.\n";

static bool is_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* NULL if the picture may go there. */
static const char *why_not_to_write(const struct pf_map *map, const char *path) {
    const char *name = strrchr(path, '/') ? strrchr(path, '/') : path;
    const char *ending = strrchr(name, '.');
    if (ending && strcasecmp(ending, ".png") != 0) {
        return "the picture is a PNG, so end its name with .png";
    }
    for (uint32_t index = 0; index < map->image_count; index++) {
        if (is_same_file(map->images[index].path, path)) {
            return "it is one of the map's images, so choose another name";
        }
    }
    return is_same_file(map->path, path) ? "it is the map, so choose another name"
                                         : pf_why_unwritable(path);
}

static int draw(const struct pf_host *host, const struct pf_map *map, const char *path) {
    const char *obstacle = why_not_to_write(map, path);
    if (obstacle) {
        pf_reject(host, NULL, "%s cannot be written: %s", path, obstacle);
        return EXIT_USAGE;
    }
    if (!picture_fits(host, map)) {
        return EXIT_USAGE;
    }
    return picture_write(host, map, path) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const char *map_path, const char *picture_path) {
    const struct pf_host *host = &file_host;
    struct pf_map *map = pf_map_load(host, map_path, NULL);
    if (!map) {
        return EXIT_USAGE;
    }
    const int status = draw(host, map, picture_path);
    report_race(map, map_path);
    return status;
}

int main(int count, char **arguments) {
    for (int index = 1; index < count; index++) {
        if (strcmp(arguments[index], "--help") == 0 || strcmp(arguments[index], "-h") == 0) {
            fputs(usage, stdout);
            return EXIT_SUCCESS;
        }
        if (strcmp(arguments[index], "--version") == 0) {
            puts("playfield-map " PACKAGE_VERSION);
            return EXIT_SUCCESS;
        }
        if (arguments[index][0] == '-') {
            pf_reject(&file_host, NULL, "there is no option %s; see --help", arguments[index]);
            return EXIT_USAGE;
        }
    }
    if (count != 3) {
        fputs(usage, stderr);
        return EXIT_USAGE;
    }
    return run(arguments[1], arguments[2]);
}
