#include "sources.h"

#include <stdio.h>
#include <string.h>

enum { MOST_FRAMES_LATE = 100, SOURCE_ID_SHIFT = 28 };

/* One datagram on its way in. */
struct arrival {
    struct sources *sources;
    struct sender sender;
    bool is_bundle;
    bool is_named;
    int64_t now_ns;
    struct source *source; /* NULL until it is known, or if there is no room for it */
};

static bool has_address(const struct source *source, const struct sender *sender) {
    return source->is_used &&
           memcmp(source->sender.address, sender->address, sizeof sender->address) == 0;
}

static struct source *find_or_add(struct sources *sources, struct sender sender, const char *name) {
    struct source *vacant = NULL;
    for (struct source *source = sources->items; source < sources->items + MOST_SOURCES; source++) {
        if (has_address(source, &sender) && source->sender.port == sender.port &&
            strcmp(source->name, name) == 0) {
            return source;
        }
        if (!source->is_used && !vacant) {
            vacant = source;
        }
    }
    if (vacant) {
        vacant->is_used = true;
        vacant->takes_plain = false;
        vacant->sender = sender;
        snprintf(vacant->name, sizeof vacant->name, "%s", name);
    }
    return vacant;
}

/* A name outlasts its tracker's port. After a plain `source`, plain messages are that one's. */
static struct source *find_named(const struct arrival *arrival, const char *name) {
    struct sender sender = arrival->sender;
    sender.port = 0;
    struct source *named = find_or_add(arrival->sources, sender, name);
    for (size_t index = 0; index < MOST_SOURCES && !arrival->is_bundle; index++) {
        struct source *source = &arrival->sources->items[index];
        if (has_address(source, &sender)) {
            source->takes_plain = source == named;
        }
    }
    return named;
}

/* Each call of oscsend has a port of its own, so only bundles are told apart by their port. */
static struct source *find_unnamed(const struct arrival *arrival) {
    if (arrival->is_bundle) {
        return find_or_add(arrival->sources, arrival->sender, "");
    }
    for (size_t index = 0; index < MOST_SOURCES; index++) {
        struct source *source = &arrival->sources->items[index];
        if (has_address(source, &arrival->sender) && source->takes_plain) {
            return source;
        }
    }
    return find_named(arrival, "");
}

static void clear_draft(struct draft *draft) {
    draft->is_open = false;
    draft->has_alive = false;
    draft->set_count = 0;
}

static bool draft_set(struct draft *draft, const struct thing *thing) {
    uint32_t at = 0;
    while (at < draft->set_count && draft->sets[at].session != thing->session) {
        at++;
    }
    if (at == MOST_THINGS) {
        return false;
    }
    draft->sets[at] = *thing;
    draft->set_count += at == draft->set_count;
    return true;
}

static struct living *find_living(struct living *things, uint32_t count, int32_t session) {
    for (uint32_t index = 0; index < count; index++) {
        if (things[index].thing.session == session) {
            return &things[index];
        }
    }
    return NULL;
}

/* These two return whether anything changed. */
static bool apply_alive(struct channel *channel) {
    struct living kept[MOST_THINGS];
    uint32_t count = 0;
    uint32_t survivors = 0;
    for (uint32_t index = 0; index < channel->draft.alive_count; index++) {
        const int32_t session = channel->draft.alive[index];
        if (find_living(kept, count, session)) {
            continue;
        }
        const struct living *old = find_living(channel->things, channel->count, session);
        kept[count++] = old ? *old : (struct living){.thing.session = session};
        survivors += old != NULL;
    }
    const bool has_lost_some = survivors < channel->count;
    memcpy(channel->things, kept, count * sizeof *kept);
    channel->count = count;
    return has_lost_some;
}

static bool is_same(const struct thing *a, const struct thing *b) {
    return a->symbol == b->symbol && a->x == b->x && a->y == b->y && a->angle == b->angle &&
           a->width == b->width && a->height == b->height && a->area == b->area;
}

static bool apply_sets(struct channel *channel) {
    bool has_changed = false;
    for (uint32_t index = 0; index < channel->draft.set_count; index++) {
        const struct thing *thing = &channel->draft.sets[index];
        struct living *living = find_living(channel->things, channel->count, thing->session);
        if (living) {
            has_changed |= !living->is_placed || !is_same(&living->thing, thing);
            *living = (struct living){.thing = *thing, .is_placed = true};
        }
    }
    return has_changed;
}

/* A frame of 0 or -1 has no number. One that is far behind is from a tracker that restarted. */
static bool is_late(const struct channel *channel, int32_t frame) {
    return frame > 0 && frame < channel->frame && channel->frame - frame <= MOST_FRAMES_LATE;
}

static void commit(const struct arrival *arrival, const struct command *command) {
    struct sources *sources = arrival->sources;
    struct channel *channel = &arrival->source->channels[command->profile];
    if (is_late(channel, command->frame)) {
        sources->counts.late++;
        return;
    }
    if (channel->draft.has_alive) {
        sources->has_changed[command->profile] |= apply_alive(channel);
    }
    sources->has_changed[command->profile] |= apply_sets(channel);
    channel->frame = command->frame > 0 ? command->frame : channel->frame;
    channel->is_live = true;
    channel->committed_ns = arrival->now_ns;
    sources->counts.frames++;
}

static void obey(const struct arrival *arrival, const struct command *command) {
    struct packet_counts *counts = &arrival->sources->counts;
    struct draft *draft = &arrival->source->channels[command->profile].draft;
    arrival->source->heard_ns = arrival->now_ns;
    draft->heard_ns = arrival->now_ns;
    draft->is_open = true;
    if (command->verb == VERB_ALIVE) {
        draft->has_alive = true;
        draft->alive_count = command->alive_count;
        memcpy(draft->alive, command->alive, command->alive_count * sizeof *draft->alive);
        counts->excess += command->alive_excess;
    } else if (command->verb == VERB_SET) {
        counts->excess += !draft_set(draft, &command->thing);
    } else if (command->verb == VERB_FSEQ) {
        commit(arrival, command);
        clear_draft(draft);
    }
}

static void on_command(void *context, const struct command *command) {
    struct arrival *arrival = context;
    if (command->verb == VERB_SOURCE) {
        arrival->source = find_named(arrival, command->name);
        arrival->is_named = true;
    } else if (!arrival->source && !arrival->is_named) {
        arrival->source = find_unnamed(arrival);
    }
    if (arrival->source) {
        obey(arrival, command);
    } else {
        arrival->sources->counts.excess++;
    }
}

void sources_read(struct sources *sources, struct sender sender, uint8_t *data, size_t bytes,
                  int64_t now_ns) {
    struct arrival arrival = {
        .sources = sources,
        .sender = sender,
        .is_bundle = packet_is_bundle(data, bytes),
        .now_ns = now_ns,
    };
    const enum packet_kind kind = packet_read(data, bytes, on_command, &arrival);
    sources->counts.malformed += kind == PACKET_MALFORMED;
    sources->counts.foreign += kind == PACKET_FOREIGN;
}

/* Only a committed frame counts as life, so that a tracker whose frames all seem late gets in. */
static void expire_source(struct sources *sources, struct source *source, int64_t oldest_ns) {
    for (enum profile profile = 0; profile < PROFILES; profile++) {
        struct channel *channel = &source->channels[profile];
        if (channel->is_live && channel->committed_ns < oldest_ns) {
            sources->has_changed[profile] |= channel->count > 0;
            channel->is_live = false;
            channel->count = 0;
            channel->frame = 0;
        }
        if (channel->draft.is_open && channel->draft.heard_ns < oldest_ns) {
            clear_draft(&channel->draft);
        }
    }
    source->is_used = source->heard_ns >= oldest_ns;
}

void sources_expire(struct sources *sources, int64_t now_ns) {
    for (size_t index = 0; index < MOST_SOURCES; index++) {
        if (sources->items[index].is_used) {
            expire_source(sources, &sources->items[index], now_ns - sources->expire_ns);
        }
    }
}

uint32_t sources_count_live(const struct sources *sources) {
    uint32_t count = 0;
    for (size_t index = 0; index < MOST_SOURCES; index++) {
        bool is_live = false;
        for (enum profile profile = 0; profile < PROFILES; profile++) {
            is_live |= sources->items[index].channels[profile].is_live;
        }
        count += is_live;
    }
    return count;
}

void sources_gather(const struct sources *sources, enum profile profile,
                    struct sighting *sighting) {
    sighting->count = 0;
    for (uint32_t source = 0; source < MOST_SOURCES; source++) {
        const struct channel *channel = &sources->items[source].channels[profile];
        for (uint32_t index = 0; index < channel->count && sighting->count < MOST_THINGS; index++) {
            const struct living *living = &channel->things[index];
            if (living->is_placed) {
                const uint32_t session = (uint32_t)living->thing.session;
                sighting->ids[sighting->count] = session + (source << SOURCE_ID_SHIFT);
                sighting->things[sighting->count++] = living->thing;
            }
        }
    }
}
