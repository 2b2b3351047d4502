/* The run so far as JSON: for --report, playfield ctl status, and the table "statistics". */
#ifndef RUNTIME_REPORT_H
#define RUNTIME_REPORT_H

#include <jansson.h>

#include "run/graph.h"

#define REPORT_STYLE (JSON_COMPACT | JSON_REAL_PRECISION(10))

/* These are for any thread. Free the result. */
json_t *report_describe(struct commons *commons);
char *report_to_text(struct commons *commons);

/* A plugin's words may be in any encoding, or cut off in a letter. What is no UTF-8 becomes ?. */
json_t *report_text(const char *text);

/* `path` may be - for stdout. False after logging why. */
bool report_write(const char *path, struct commons *commons);

#endif
