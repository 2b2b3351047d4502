/* For LD_PRELOAD: `time` gives the number in the file that FAKE_DATE_FILE names. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

__attribute__((visibility("default"))) time_t time(time_t *timer) {
    char text[32] = "";
    const char *path = getenv("FAKE_DATE_FILE");
    FILE *file = path ? fopen(path, "r") : NULL;
    const time_t now = file && fgets(text, sizeof text, file) ? strtoll(text, NULL, 10) : 0;
    if (file) {
        fclose(file);
    }
    if (timer) {
        *timer = now;
    }
    return now;
}
