/* Choosing among what libsoundio offers: the backend, the device and the format. */
#ifndef AUDIO_DEVICES_H
#define AUDIO_DEVICES_H

#include "connection.h"

#include <soundio/soundio.h>

/* NULL, or else the cause and the remedy. */
const char *devices_connect(struct SoundIo *soundio, enum backend backend);

/*
 * The output whose id or name is `name`, or else the only one that has it as a part, whatever the
 * case. The default one for an empty name. Unref it.
 */
struct SoundIoDevice *devices_find(struct SoundIo *soundio, const char *name);

void devices_explain_missing(struct SoundIo *soundio, const char *name, char *text, size_t size);

/* The outputs of the backend that `auto` takes. */
void devices_list(pf_device_found *found, void *context);

/* Sets the format, the rate and the layout. False if the device has none that will do. */
bool devices_choose_format(struct SoundIoOutStream *stream);

#endif
