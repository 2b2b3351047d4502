#include "life.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "base/digest.h"
#include "run/host.h"

enum { STACK_GARBAGE_BYTES = 8192 };

static void set_key(struct life *life, struct section *section, struct assignment assignment) {
    const struct entry entry = {assignment.key, assignment.value, section->origin, false};
    profile_set(&life->profile, section, &entry);
}

static const struct section *write_section(struct life *life) {
    const struct subject *subject = life->trial->subject;
    const struct origin origin = {.file = "validate", .folder = subject->scratch};
    const char *name = life->plan.lane == 0 ? "first" : "second";
    struct section *section = profile_open(&life->profile, name, &origin);
    set_key(life, section, (struct assignment){"plugin", subject->path});
    for (size_t i = 0; i < subject->assignment_count; i++) {
        set_key(life, section, subject->assignments[i]);
    }
    if (life->plan.option.key) {
        set_key(life, section, life->plan.option);
    }
    return section;
}

struct life *life_create(struct trial *trial, const struct life_plan *plan) {
    struct life *life = must_have(calloc(1, sizeof *life));
    life->trial = trial;
    life->plan = *plan;
    life->lane = &trial->slate->lanes[plan->lane];
    atomic_store(&life->end_ns, PF_NEVER);
    profile_init(&life->profile, &life->mistakes);

    struct commons *commons = &life->commons;
    const uint32_t clock = plan->is_on_real_clock ? 0U : PF_RUN_VIRTUAL_CLOCK;
    commons->settings = settings_read(&life->profile, PF_RUN_HEADLESS | clock, true);
    commons->settings.seed = plan->seed;
    commons->settings.tick_rate = TICK_RATE;
    commons->settings.frame_rate = (double)TICK_RATE / TICKS_A_FRAME;
    commons_init(commons, &life->mistakes);
    commons->store = store_create(NULL);
    inbox_init(&life->reader, &commons->bus);
    life->instance = instance_create(commons, write_section(life), trial->plugin);
    scrutiny_begin(life);
    return life;
}

void life_destroy(struct life *life) {
    life_stop(life);
    atomic_store(&life->is_ending, true);
    lane_enter(life->lane, IN_DESTROY);
    instance_unmake(life->instance);
    lane_leave(life->lane);
    inbox_finish(&life->reader);
    commons_finish(&life->commons);
    feed_finish(&life->feed);
    profile_finish(&life->profile);
    mistakes_finish(&life->mistakes);
    free(life->state.bytes);
    free(life);
}

static void connect_ports(struct life *life) {
    struct instance *instance = life->instance;
    feed_init(&life->feed, instance, life->plan.seed);
    for (uint32_t port = 0; port < instance->output_ports.count && !life->plan.is_unheard; port++) {
        bus_connect(&instance->outputs[port], &life->reader, port, 0, 0);
    }
}

const char *life_make(struct life *life) {
    struct instance *instance = life->instance;
    if (life->mistakes.count == 0) {
        atomic_store(&instance->phase, PHASE_CREATING);
        lane_enter(life->lane, IN_CREATE);
        instance->self = instance->plugin->api.create(&instance->host);
        lane_leave(life->lane);
        atomic_store(&instance->phase, PHASE_CREATED);
    }
    if (life->mistakes.count > 0 && *life->mistakes.kept[0].text) {
        return life->mistakes.kept[0].text;
    }
    if (!instance->self || life->mistakes.count > 0) {
        slate_conclude(life->trial->slate, VERDICT_BROKEN,
                       "create failed and gave no reason; say why with host->reject");
    }
    connect_ports(life);
    return NULL;
}

const char *life_start(struct life *life) {
    struct instance *instance = life->instance;
    const struct pf_plugin *api = &instance->plugin->api;
    life->own_thread = pthread_self();
    life->began_wall_ns = wall_ns();
    atomic_store(&instance->phase, PHASE_STARTED);
    lane_enter(life->lane, IN_START);
    const bool has_started = !api->start || api->start(instance->self);
    lane_leave(life->lane);
    if (has_started) {
        if (life->plan.is_on_real_clock) {
            clock_start(&life->commons.clock);
        }
        return NULL;
    }
    atomic_store(&instance->phase, PHASE_STOPPED);
    const struct standing standing = instance_standing(instance);
    if (standing.health == PF_HEALTH_OK || !*standing.status) {
        slate_conclude(life->trial->slate, VERDICT_BROKEN,
                       "start failed and gave no reason; say why with host->status");
    }
    return arena_text(&life->profile.arena, standing.status);
}

struct life *life_begin(struct trial *trial, const struct life_plan *plan) {
    struct life *life = life_create(trial, plan);
    const char *reason = life_make(life);
    const enum verdict verdict = reason ? VERDICT_REJECTED : VERDICT_UNAVAILABLE;
    reason = reason ? reason : life_start(life);
    if (reason) {
        reason = arena_text(&trial->arena, reason);
        life_destroy(life);
        slate_conclude(trial->slate, verdict, "%s", reason);
    }
    return life;
}

static void deliver(struct life *life) {
    struct instance *instance = life->instance;
    const struct pf_plugin *api = &instance->plugin->api;
    atomic_store(&instance->inbox.has_news, false);
    struct delivery delivery;
    while (inbox_take(&instance->inbox, UINT64_MAX, &delivery)) {
        if (api->receive) {
            snprintf(life->lane->port, sizeof life->lane->port, "%s",
                     instance->input_ports.items[delivery.message.port].name);
            lane_enter(life->lane, IN_RECEIVE);
            api->receive(instance->self, &delivery.message);
            lane_leave(life->lane);
        }
        buffer_release(delivery.buffer);
    }
}

/* Bulk bytes are left out, since their padding is not cleared. */
static void hear(struct life *life) {
    const uint64_t last_sequence = bus_sequence(&life->commons.bus);
    struct delivery delivery;
    while (inbox_take(&life->reader, last_sequence, &delivery)) {
        const struct pf_message *message = &delivery.message;
        const uint64_t facts[] = {message->port, message->bytes, (uint64_t)message->time_ns};
        life->heard = digest_add(life->heard, facts, sizeof facts);
        life->heard = buffer_digest(life->heard, delivery.buffer, message->type);
        buffer_release(delivery.buffer);
    }
}

void life_stop(struct life *life) {
    struct instance *instance = life->instance;
    if (atomic_load(&instance->phase) != PHASE_STARTED) {
        return;
    }
    atomic_store(&life->is_ending, true);
    lane_enter(life->lane, IN_STOP);
    instance_stop(instance);
    lane_leave(life->lane);
}

/* So that a variable that was never set differs from run to run. */
__attribute__((noinline, no_sanitize_address)) static void soil_stack(uint8_t garbage) {
    uint8_t bytes[STACK_GARBAGE_BYTES];
    memset(bytes, garbage, sizeof bytes);
    __asm__ volatile("" : : "r"(bytes) : "memory");
}

uint64_t life_save(struct life *life) {
    struct game_state *state = &life->state;
    const struct instance *instance = life->instance;
    if (state->bytes) {
        memset(state->bytes, life->plan.garbage, state->count);
    }
    lane_enter(life->lane, IN_SAVE);
    soil_stack(life->plan.garbage);
    game_state_take(state, &instance->plugin->api, instance->self);
    lane_leave(life->lane);
    return digest_add(0, state->bytes, state->count);
}

bool life_restore(struct life *life, const void *bytes, size_t count) {
    lane_enter(life->lane, IN_RESTORE);
    const bool is_restored =
        life->instance->plugin->api.restore(life->instance->self, bytes, count);
    lane_leave(life->lane);
    return is_restored;
}

static void draw(struct life *life) {
    static const float blends[] = {0, 0.5F, 1};
    struct instance *game = life->instance;
    const uint64_t state = life->plan.checks_draw ? life_save(life) : 0;
    const uint64_t events = game->game_hash;
    lane_enter(life->lane, IN_DRAW);
    game->plugin->api.draw(game->self, blends[(size_t)life->next_tick % COUNT(blends)]);
    lane_leave(life->lane);
    if (life->plan.checks_draw && (life_save(life) != state || game->game_hash != events)) {
        slate_conclude(life->trial->slate, VERDICT_FAILED,
                       "draw changed the state or sent an event; do that in tick, since frames "
                       "are skipped and a replay may draw none");
    }
}

static void tick(struct life *life) {
    struct instance *game = life->instance;
    const struct pf_plugin *api = &game->plugin->api;
    game->game_time_ns = clock_time_of(life->next_tick, TICK_RATE);
    deliver(life);
    lane_enter(life->lane, IN_TICK);
    soil_stack(life->plan.garbage);
    api->tick(game->self);
    lane_leave(life->lane);
    if (api->draw && !life->plan.is_undrawn && life->next_tick % TICKS_A_FRAME == 0) {
        draw(life);
    }
}

/* Waits for at most `wait_ns`, and returns whether a file that the plugin watches is readable. */
static bool poll_watches(struct instance *instance, int64_t wait_ns) {
    struct pollfd fds[1 + MAX_WATCHES] = {{.fd = instance->inbox.bell, .events = POLLIN}};
    const size_t count = 1 + instance->watch_count;
    for (size_t i = 1; i < count; i++) {
        fds[i] = (struct pollfd){.fd = instance->watches[i - 1], .events = POLLIN};
    }
    const struct timespec timeout = timespec_from_ns(wait_ns > 0 ? wait_ns : 0);
    const int ready = count > 1 || wait_ns > 0 ? ppoll(fds, count, &timeout, NULL) : 0;
    if (fds[0].revents) {
        bell_clear(fds[0].fd);
    }
    return ready > (fds[0].revents ? 1 : 0);
}

static void serve(struct life *life, int64_t now_ns) {
    struct instance *instance = life->instance;
    const struct pf_plugin *api = &instance->plugin->api;
    if (instance->wake_ns > now_ns && !atomic_load(&instance->inbox.has_news) &&
        !poll_watches(instance, 0)) {
        return;
    }
    deliver(life);
    lane_enter(life->lane, IN_UPDATE);
    instance->wake_ns =
        api->update ? api->update(instance->self, clock_now(&life->commons.clock)) : PF_NEVER;
    lane_leave(life->lane);
}

static void run_instant(struct life *life, int64_t now_ns) {
    /* Rounds that a slow plugin has missed are left out, as a camera's frames would be. */
    const int64_t round = clock_index_after(now_ns, FEED_RATE) - 1;
    const int32_t choked = round >= life->next_round ? feed_send(&life->feed, round) : -1;
    life->next_round = round + 1;
    if (choked >= 0) {
        slate_conclude(life->trial->slate, VERDICT_BROKEN,
                       "it leaks the messages of '%s'; release each one that it retains",
                       life->instance->input_ports.items[choked].name);
    }
    const bool is_tick_due = clock_time_of(life->next_tick, TICK_RATE) <= now_ns;
    if (!instance_is(life->instance, PF_GAME)) {
        serve(life, now_ns);
    } else if (is_tick_due) {
        tick(life);
    }
    life->next_tick += is_tick_due;
    hear(life);
    lane_leave(life->lane);
}

/* As under --fast, a timer that is not in the future makes no instant of its own. */
static void run_virtually(struct life *life, int64_t time_ns) {
    struct run_clock *clock = &life->commons.clock;
    while (clock_now(clock) < time_ns && !atomic_load(&life->is_ending)) {
        const int64_t now_ns = clock_now(clock);
        run_instant(life, now_ns);
        const int64_t wake_ns = life->instance->wake_ns;
        const int64_t tick_ns = clock_time_of(life->next_tick, TICK_RATE);
        clock_set(clock, wake_ns > now_ns ? earlier(wake_ns, tick_ns) : tick_ns);
    }
}

static void run_really(struct life *life, int64_t time_ns) {
    struct run_clock *clock = &life->commons.clock;
    struct instance *instance = life->instance;
    atomic_store(&life->end_ns, time_ns);
    do {
        run_instant(life, clock_now(clock));
        int64_t wake_ns = earlier(clock_time_of(life->next_tick, TICK_RATE), time_ns);
        if (!instance_is(instance, PF_GAME)) {
            wake_ns = earlier(wake_ns, instance->wake_ns);
        }
        poll_watches(instance, wake_ns - clock_now(clock));
    } while (clock_now(clock) < time_ns && !atomic_load(&life->is_ending));
    atomic_store(&life->end_ns, PF_NEVER);
}

bool life_run_until(struct life *life, int64_t time_ns) {
    if (atomic_load(&life->is_ending)) {
        return false;
    }
    if (life->plan.is_on_real_clock) {
        run_really(life, time_ns);
    } else {
        run_virtually(life, time_ns);
    }
    return !atomic_load(&life->is_ending);
}
