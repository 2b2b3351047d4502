/* Short ways to call the host: formatted messages, options by type, and publishing. */
#ifndef PLAYFIELD_KIT_HOST_H
#define PLAYFIELD_KIT_HOST_H

#include <playfield/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PF_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define PF_COUNT(array) (sizeof(array) / sizeof((array)[0]))

PF_PRINTF(3, 4)
void pf_log(const struct pf_host *host, enum pf_log_level level, const char *format, ...);
PF_PRINTF(3, 4)
void pf_status(const struct pf_host *host, enum pf_health health, const char *format, ...);
PF_PRINTF(3, 4)
void pf_reject(const struct pf_host *host, const char *option, const char *format, ...);

/* In create: says that memory ran out. */
void pf_reject_memory(const struct pf_host *host);
/* In create: zeroed memory to give to free, or NULL after pf_reject_memory. */
void *pf_allocate(const struct pf_host *host, size_t bytes);

/* Sends `count` of an array's records now, also if that is none, as a state needs. */
#define PF_PUBLISH(host, output, records, count)                                                   \
    (host)->publish((host), (output), PF_NOW, (records), (count), sizeof *(records))

/* An option with no value reads as NULL, false or 0. */
const char *pf_option_text(const struct pf_host *host, const char *name);
bool pf_option_bool(const struct pf_host *host, const char *name);
int64_t pf_option_int(const struct pf_host *host, const char *name); /* also a choice's index */
double pf_option_number(const struct pf_host *host, const char *name);
uint32_t pf_option_count(const struct pf_host *host, const char *name); /* of a list's values */

/* Reads a text that a game shows, as "" if it has no value. False after rejecting a longer one. */
bool pf_option_shown_text(const struct pf_host *host, const char *name, size_t most_bytes,
                          const char **text);
/* The same for `count` options in a row of a plugin's table. It rejects each that is too long. */
bool pf_option_shown_texts(const struct pf_host *host, const struct pf_option *options,
                           size_t count, size_t most_bytes, const char **texts);

/* In create: the file that an option with a value names, or NULL after rejecting it. */
const struct pf_blob *pf_option_file(const struct pf_host *host, const char *name);
/* The same for another file: one of a list, or one that the option's file names. */
const struct pf_blob *pf_option_file_at(const struct pf_host *host, const char *name,
                                        const char *path);

/* Ends the run cleanly. */
void pf_quit(const struct pf_host *host);

#ifdef __cplusplus
}
#endif

#endif
