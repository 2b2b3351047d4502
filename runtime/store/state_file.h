/*
 * One file of saved state. Its header is 32 bytes, little-endian:
 *
 *     "PFSTATE\n", u32 format (1), u32 the plugin's version, u64 bytes, u64 digest
 *
 * The plugin's bytes follow. The digest covers the header before it, and those bytes.
 */
#ifndef RUNTIME_STATE_FILE_H
#define RUNTIME_STATE_FILE_H

#include <playfield/plugin.h>

enum { STATE_MAX_BYTES = 256 << 20 };
#define STATE_TOO_LARGE "cannot save its state: the limit is 256 MiB"

/* NULL if there is none. `speaker` names a damaged one in the log, and it is set aside if asked. */
struct pf_blob *state_file_read(const char *path, const char *speaker, bool sets_aside);

/* Whatever happens meanwhile, the file is afterward the old one or the new one. Sets errno. */
bool state_file_write(const char *path, const struct pf_blob *blob);

/* Renames the file to a name that is free, and logs that with the reason. */
void state_file_set_aside(const char *path, const char *speaker, const char *reason);

#endif
