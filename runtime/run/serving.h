/* How a thread waits for its sensors or outputs on the wall clock. */
#ifndef RUNTIME_SERVING_H
#define RUNTIME_SERVING_H

#include "run/instance.h"

/*
 * Waits until one of the instances is woken, and serves those that are. It also returns at
 * `until_ns`, when the run is to stop, and when `bell` is rung, which it clears.
 */
void serve_once(struct commons *commons, struct instance *const *instances, size_t count, int bell,
                int64_t until_ns);

#endif
