#include "journal/recording.h"

#include <inttypes.h>
#include <string.h>

#include "base/files.h"
#include "journal/header.h"
#include "journal/journal.h"
#include "plugin/description.h"

/* A journal holds one game. So round.jsonl is followed by round-2.jsonl. */
static const char *numbered(struct arena *arena, const char *path, uint64_t number) {
    if (number == 1) {
        return path;
    }
    const char *dot = strrchr(path, '.');
    const int stem = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path));
    return arena_format(arena, "%.*s-%" PRIu64 "%s", stem, path, number, path + stem);
}

/* An isolated game cannot crash the run, and its state is costly to fetch. */
void recording_prepare(struct instance *game) {
    const struct commons *commons = game->commons;
    const struct settings *settings = &commons->settings;
    struct journal_plan plan = {
        .tick_rate = settings->tick_rate,
        .may_wait = settings->flags & PF_RUN_VIRTUAL_CLOCK,
    };
    if (commons->record) {
        plan.path = numbered(&game->arena, commons->record, commons->games_begun + 1);
    } else if (commons->can_change && settings->state_folder && settings->journal_minutes > 0 &&
               !game->isolation.is_on) {
        plan.path = path_resolve(&game->arena, settings->state_folder, "journals");
        plan.segments = settings->journal_minutes;
    }
    game->journal = plan.path ? journal_create(&plan) : NULL;
}

void recording_begin(struct graph *graph) {
    struct instance *game = graph->game;
    if (game->journal) {
        const char *header = json_to_text(&graph->arena, header_describe(graph));
        journal_open(game->journal, header, &game->inbox);
    }
}

void recording_end(struct instance *game) {
    if (game->journal && !journal_close(game->journal) && game->commons->record) {
        atomic_store(&game->commons->record_has_failed, true);
    }
}
