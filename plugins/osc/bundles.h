/* Sends one TUIO 1.1 frame. */
#ifndef OSC_BUNDLES_H
#define OSC_BUNDLES_H

#include "outlet.h"
#include "things.h"

/* In as many bundles as it takes. Each has the whole `alive`, and the same `fseq`. */
void bundles_send(struct outlet *outlet, enum profile profile, const struct things *things,
                  int32_t frame);

#endif
