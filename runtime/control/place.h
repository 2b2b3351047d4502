/* Where the sockets of running programs lie. Each is FOLDER/PROFILE.PID.sock. */
#ifndef RUNTIME_PLACE_H
#define RUNTIME_PLACE_H

#include "base/text.h"

/* A listening socket that only this user can open, and its path; or -1, with errno. */
int place_listen(struct arena *arena, const char *profile_name, const char **path);

/* A connected socket, or -1 with errno. */
int place_connect(const char *path);

/* The sockets at which a run listens. */
struct words place_find_runs(struct arena *arena);

#endif
