#include "player.h"

static const int64_t SHORTEST_PERIOD_NS = PF_MILLISECOND;
static const int64_t PERIOD_OF_ONE_INSTANT_NS = PF_SECOND;

static void mix_name(struct pf_random *random, const char *name) {
    for (; *name; name++) {
        random->state = pf_random_bits(random) ^ (uint8_t)*name;
    }
}

/* From 0 up to, but not including, 1. */
static double draw_share(struct pf_random *random) {
    return (double)(pf_random_bits(random) >> 11) * 0x1p-53;
}

static void schedule(const struct player *player, struct track *track) {
    if (track->cue == SCRIPT_NO_CUE) {
        track->due_ns = PF_NEVER;
        return;
    }
    const struct playing *playing = player->playing;
    const int64_t jitter_ns = (int64_t)(draw_share(&track->random) * (double)playing->jitter_ns);
    const int64_t due_ns =
        track->round_ns + player->script->cues[track->cue].time_ns + playing->delay_ns + jitter_ns;
    if (due_ns > track->due_ns) {
        track->due_ns = due_ns;
    }
}

void player_init(struct player *player, const struct script *script, const struct playing *playing,
                 struct player_output output) {
    *player = (struct player){
        .script = script,
        .playing = playing,
        .output = output,
        .edge_ns = windows_next_edge_ns(&playing->unplugged, -1),
    };
    for (uint32_t port = 0; port < script->port_count; port++) {
        struct track *track = &player->tracks[port];
        track->cue = script->ports[port].first_cue;
        track->current_cue = SCRIPT_NO_CUE;
        /* Two mocks in one run, and two ports of one, must not fail in step. */
        track->random.state = playing->seed;
        mix_name(&track->random, script->instance);
        mix_name(&track->random, script->ports[port].name);
        schedule(player, track);
    }
}

static bool comes_before(const struct track *one, const struct track *other) {
    if (one->due_ns != other->due_ns) {
        return one->due_ns < other->due_ns;
    }
    if (one->round_ns != other->round_ns) {
        return one->round_ns < other->round_ns;
    }
    return one->cue < other->cue;
}

static uint32_t next_port(const struct player *player) {
    uint32_t next = 0;
    for (uint32_t port = 1; port < player->script->port_count; port++) {
        if (comes_before(&player->tracks[port], &player->tracks[next])) {
            next = port;
        }
    }
    return next;
}

static void play_cue(struct player *player, uint32_t port) {
    const struct playing *playing = player->playing;
    struct track *track = &player->tracks[port];
    const bool is_dropped = draw_share(&track->random) < playing->drop_share;
    if (!is_dropped && !player->is_unplugged && !windows_cover(&playing->silent, track->due_ns)) {
        player->output.send(player->output.user, port, track->cue, track->due_ns);
    }
    track->current_cue = track->cue;
    track->cue = player->script->cues[track->cue].next;
    if (track->cue == SCRIPT_NO_CUE && playing->period_ns > 0) {
        track->cue = player->script->ports[port].first_cue;
        track->round_ns += playing->period_ns;
    }
    schedule(player, track);
}

static void replace_state(struct player *player, uint32_t port, int64_t time_ns) {
    const struct track *track = &player->tracks[port];
    if (!(player->script->ports[port].type->flags & PF_STREAM_STATE) ||
        track->current_cue == SCRIPT_NO_CUE) {
        return;
    }
    /* A line that is due at the moment of plugging in is the current state, and may bring it. */
    const uint32_t cue = track->due_ns == time_ns ? track->cue : track->current_cue;
    const bool may_be_lost =
        player->playing->drop_share > 0 || windows_cover(&player->playing->silent, time_ns);
    if (player->is_unplugged) {
        player->output.send(player->output.user, port, SCRIPT_NO_CUE, time_ns);
    } else if (track->due_ns != time_ns || may_be_lost) {
        player->output.send(player->output.user, port, cue, time_ns);
    }
}

static void pass_edge(struct player *player) {
    const struct windows *unplugged = &player->playing->unplugged;
    const int64_t time_ns = player->edge_ns;
    player->edge_ns = windows_next_edge_ns(unplugged, time_ns);
    if (windows_cover(unplugged, time_ns) == player->is_unplugged) {
        return;
    }
    player->is_unplugged = !player->is_unplugged;
    player->output.plug(player->output.user, !player->is_unplugged);
    for (uint32_t port = 0; port < player->script->port_count; port++) {
        replace_state(player, port, time_ns);
    }
}

int64_t player_advance(struct player *player, int64_t now_ns) {
    for (;;) {
        const uint32_t port = next_port(player);
        const int64_t cue_ns =
            player->script->port_count > 0 ? player->tracks[port].due_ns : PF_NEVER;
        const int64_t next_ns = player->edge_ns <= cue_ns ? player->edge_ns : cue_ns;
        if (next_ns > now_ns || next_ns == PF_NEVER) {
            return next_ns;
        }
        if (player->edge_ns <= cue_ns) {
            pass_edge(player);
        } else {
            play_cue(player, port);
        }
    }
}

static void send_nothing(void *user, uint32_t port, uint32_t cue, int64_t time_ns) {
    (void)user, (void)port, (void)cue, (void)time_ns;
}

void player_skip_to(struct player *player, int64_t time_ns) {
    const struct playing *playing = player->playing;
    const int64_t past_ns = time_ns - playing->delay_ns - playing->jitter_ns;
    const int64_t rounds = playing->period_ns > 0 ? past_ns / playing->period_ns - 1 : 0;
    for (uint32_t port = 0; rounds > 0 && port < player->script->port_count; port++) {
        player->tracks[port].round_ns = rounds * playing->period_ns;
        schedule(player, &player->tracks[port]);
    }
    const struct player_output output = player->output;
    player->output.send = send_nothing;
    player_advance(player, time_ns - 1);
    player->output = output;
    for (uint32_t port = 0; port < player->script->port_count; port++) {
        replace_state(player, port, time_ns);
    }
}

/* 0 if there is none. */
static int64_t last_time_before_ns(const struct script *script, int64_t limit_ns) {
    int64_t last_ns = 0;
    for (uint32_t i = 0; i < script->cue_count; i++) {
        const int64_t time_ns = script->cues[i].time_ns;
        if (time_ns > last_ns && time_ns < limit_ns) {
            last_ns = time_ns;
        }
    }
    return last_ns;
}

int64_t player_length_ns(const struct script *script) {
    return last_time_before_ns(script, PF_NEVER);
}

int64_t player_natural_period_ns(const struct script *script) {
    const int64_t length_ns = player_length_ns(script);
    if (length_ns == 0) {
        return PERIOD_OF_ONE_INSTANT_NS;
    }
    const int64_t period_ns = 2 * length_ns - last_time_before_ns(script, length_ns);
    return period_ns > SHORTEST_PERIOD_NS ? period_ns : SHORTEST_PERIOD_NS;
}
