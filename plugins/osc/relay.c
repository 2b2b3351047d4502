#include "relay.h"

#include "address.h"

#include <playfield/kit/fields.h>
#include <playfield/kit/host.h>

#include <lo/lo.h>

#include <string.h>

static bool is_first_time(bool *has_happened) {
    const bool is_first = !*has_happened;
    *has_happened = true;
    return is_first;
}

static void add_number(lo_message osc, const struct pf_field *field, const void *record,
                       uint32_t index) {
    if (field->scalar == PF_FLOAT32) {
        lo_message_add_float(osc, (float)pf_field_real(field, record, index));
    } else if (field->scalar == PF_FLOAT64) {
        lo_message_add_double(osc, pf_field_real(field, record, index));
    } else if (field->scalar == PF_INT64) {
        lo_message_add_int64(osc, pf_field_integer(field, record, index));
    } else {
        lo_message_add_int32(osc, (int32_t)pf_field_integer(field, record, index));
    }
}

static void add_field(lo_message osc, const struct pf_field *field, const void *record) {
    if (field->scalar == PF_TEXT) {
        lo_message_add_string(osc, pf_field_text(field, record));
        return;
    }
    const uint32_t count = pf_field_count(field, record);
    if (field->count_offset != PF_UNCOUNTED) {
        lo_message_add_int32(osc, (int32_t)count);
    }
    for (uint32_t index = 0; index < count; index++) {
        add_number(osc, field, record, index);
    }
}

static void send_and_free(struct relay *relay, const struct address *address, lo_message osc) {
    size_t bytes = lo_message_length(osc, address->text);
    if (bytes <= sizeof relay->datagram) {
        lo_message_serialise(osc, address->text, relay->datagram, &bytes);
        outlet_send(relay->outlet, relay->datagram, bytes);
    } else {
        relay->outlet->unsent++;
        if (is_first_time(&relay->has_warned_of_size)) {
            pf_log(relay->host, PF_LOG_WARNING,
                   "%s takes %zu bytes, more than a datagram holds, and is not sent", address->text,
                   bytes);
        }
    }
    lo_message_free(osc);
}

static void send_record(struct relay *relay, const struct pf_message *message, const void *record) {
    const struct address address = address_make(relay->pattern, message, record);
    if (address.unknown[0] && is_first_time(&relay->has_warned_of_field)) {
        pf_log(relay->host, PF_LOG_WARNING,
               "%s has no field '%s', so its address is %s; check the spelling in address",
               message->source_name, address.unknown, address.text);
    }
    lo_message osc = lo_message_new();
    if (!osc) {
        return;
    }
    for (uint32_t index = 0; relay->has_arguments && index < message->type->fields.count; index++) {
        const struct pf_field *field = pf_field_at(message->type, index);
        if (!address_holds_field(relay->pattern, field->name)) {
            add_field(osc, field, record);
        }
    }
    send_and_free(relay, &address, osc);
}

/* Without it, a receiver would never hear that the last record has gone. */
static void send_count(struct relay *relay, const struct pf_message *message) {
    struct address address = address_make(relay->pattern, message, NULL);
    address_add_part(&address, "count");
    lo_message osc = lo_message_new();
    if (osc) {
        lo_message_add_int32(osc, (int32_t)message->count);
        send_and_free(relay, &address, osc);
    }
}

static bool is_wanted(const struct pf_host *host, const struct pf_field *kind, const void *record) {
    if (!kind || kind->scalar != PF_TEXT || !host->option(host, "kinds", 0)) {
        return true;
    }
    for (uint32_t index = 0; host->option(host, "kinds", index); index++) {
        if (strcmp(host->option(host, "kinds", index)->text, pf_field_text(kind, record)) == 0) {
            return true;
        }
    }
    return false;
}

void relay_send(struct relay *relay, const struct pf_message *message) {
    if (message->type->flags & PF_STREAM_BULK) {
        if (is_first_time(&relay->has_warned_of_bulk)) {
            pf_log(relay->host, PF_LOG_WARNING,
                   "%s is bulk data, which OSC cannot carry; take it out of records",
                   message->source_name);
        }
        return;
    }
    if (message->type->flags & PF_STREAM_STATE) {
        send_count(relay, message);
    }
    const struct pf_field *kind = pf_field_named(message->type, "kind");
    for (uint32_t index = 0; index < message->count; index++) {
        if (is_wanted(relay->host, kind, pf_record(message, index))) {
            send_record(relay, message, pf_record(message, index));
        }
    }
}
