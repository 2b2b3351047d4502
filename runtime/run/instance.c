#include "run/instance.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/log.h"
#include "isolate/isolate.h"
#include "journal/journal.h"
#include "plugin/loader.h"
#include "profile/syntax.h"
#include "run/host.h"

/* An instance may log 200 lines at once, and after that 10 a second. */
static const int64_t LOG_LINE_COST_NS = 100 * PF_MILLISECOND;
static const int64_t LOG_CREDIT_NS = 20 * PF_SECOND;

/* In this model, reading it calls nothing. */
static _Thread_local const struct instance *in_call __attribute__((tls_model("initial-exec")));

void commons_init(struct commons *commons, struct mistakes *mistakes) {
    commons->mistakes = mistakes;
    commons->profile_name = "";
    bus_init(&commons->bus);
    steering_init(&commons->steering, &commons->clock);
    pthread_mutex_init(&commons->lock, NULL);
}

void commons_finish(struct commons *commons) {
    struct instance *next = NULL;
    for (struct instance *instance = commons->known; instance; instance = next) {
        next = instance->next_known;
        instance_destroy(instance);
    }
    store_destroy(commons->store);
    pthread_mutex_destroy(&commons->lock);
    steering_finish(&commons->steering);
    bus_finish(&commons->bus);
}

const struct plugin *instance_open_plugin(struct instance *instance, const struct entry *entry,
                                          const char **problem) {
    struct arena *arena = &instance->arena;
    const char *path = loader_find(arena, &instance->plugin_folders, entry->origin.folder,
                                   syntax_unquote(arena, entry->value), problem);
    if (!path) {
        return NULL;
    }
    return instance->isolation.is_on ? isolate_open(arena, path, problem)
                                     : loader_open(arena, path, problem);
}

static const struct plugin *open_own_plugin(struct instance *instance) {
    const struct entry *entry = section_find(instance->section, "plugin");
    const char *problem = NULL;
    const struct plugin *plugin = entry ? instance_open_plugin(instance, entry, &problem) : NULL;
    if (problem) {
        mistakes_add(instance->commons->mistakes, &entry->origin, "%s", problem);
    }
    return plugin;
}

/* What serves a flag, such as a recorder, lasts whatever becomes of the settings. */
uint64_t instance_recipe(const struct commons *commons, const struct section *section) {
    return section_digest(section) +
           (section->serves_flag ? 0 : settings_digest(&commons->settings));
}

static uint64_t digest_files(const struct words *paths) {
    uint64_t digest = 0;
    for (size_t i = 0; i < paths->count; i++) {
        struct stat facts = {0};
        stat(paths->items[i], &facts);
        const int64_t marks[] = {facts.st_size, facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec};
        digest = digest_add(digest, marks, sizeof marks);
    }
    return digest;
}

bool instance_files_have_changed(const struct instance *instance) {
    return digest_files(&instance->files) != instance->files_digest;
}

/* An instance may outlive the profile that it came from. */
static void copy_from_profile(struct instance *instance, const struct section *section) {
    struct arena *arena = &instance->arena;
    struct section *copy = arena_allocate(arena, sizeof *copy);
    *copy = section_copy(arena, section);
    instance->section = copy;
    const struct words *folders = &instance->commons->settings.plugin_folders;
    for (size_t i = 0; i < folders->count; i++) {
        words_add(arena, &instance->plugin_folders, arena_text(arena, folders->items[i]));
    }
    instance->recipe = instance_recipe(instance->commons, section);
}

static void open_ports(struct instance *instance) {
    if (!(instance->host.flags & PF_RUN_VIRTUAL_CLOCK) && !instance_is(instance, PF_GAME)) {
        instance->inbox.bell = bell_create();
    }
    instance->input_ports = instance->plugin->inputs;
    instance->output_ports = instance->plugin->outputs;
    for (uint32_t port = 0; port < instance->output_ports.count; port++) {
        host_open_output(instance, port);
    }
}

struct instance *instance_create(struct commons *commons, const struct section *section,
                                 const struct plugin *built_in) {
    struct instance *instance = must_have(calloc(1, sizeof *instance));
    struct arena *arena = &instance->arena;
    instance->commons = commons;
    copy_from_profile(instance, section);
    instance->isolation = isolation_read(arena, section, commons->mistakes);
    const struct plugin *plugin =
        built_in ? memcpy(arena_allocate(arena, sizeof *built_in), built_in, sizeof *built_in)
                 : open_own_plugin(instance);
    instance->plugin = plugin;
    instance->device = instance->inherited_device = "";
    instance->is_unfit = !plugin;
    pthread_mutex_init(&instance->lock, NULL);
    inbox_init(&instance->inbox, &commons->bus);
    if (plugin) {
        host_init(instance);
        open_ports(instance);
        instance->options = options_bind(arena, plugin->options, plugin->option_count,
                                         instance->section, commons->mistakes);
    }
    pthread_mutex_lock(&commons->lock);
    instance->next_known = commons->known;
    commons->known = instance;
    pthread_mutex_unlock(&commons->lock);
    return instance;
}

static void forget(const struct instance *instance) {
    struct commons *commons = instance->commons;
    pthread_mutex_lock(&commons->lock);
    struct instance **place = &commons->known;
    while (*place != instance) {
        place = &(*place)->next_known;
    }
    *place = instance->next_known;
    pthread_mutex_unlock(&commons->lock);
}

void instance_destroy(struct instance *instance) {
    forget(instance);
    journal_destroy(instance->journal);
    if (instance->inbox.bell >= 0) {
        close(instance->inbox.bell);
    }
    inbox_finish(&instance->inbox);
    for (uint32_t port = 0; port < instance->output_ports.count; port++) {
        output_finish(&instance->outputs[port]);
    }
    pthread_mutex_destroy(&instance->lock);
    arena_finish(&instance->arena);
    free(instance);
}

void instance_enter(struct instance *instance) {
    atomic_store(&instance->call_began_wall_ns, wall_ns());
    in_call = instance;
}

void instance_leave(struct instance *instance) {
    atomic_store(&instance->call_began_wall_ns, 0);
    in_call = NULL;
}

const struct instance *instance_in_call(void) {
    return in_call;
}

int64_t instance_call_ns(const struct instance *instance) {
    const int64_t began_ns = atomic_load(&instance->call_began_wall_ns);
    return began_ns != 0 ? wall_ns() - began_ns : 0;
}

bool instance_make(struct instance *instance) {
    struct mistakes *mistakes = instance->commons->mistakes;
    const size_t mistakes_before = mistakes->count;
    atomic_store(&instance->phase, PHASE_CREATING);
    instance_enter(instance);
    instance->self = instance->plugin->api.create(&instance->host);
    instance_leave(instance);
    atomic_store(&instance->phase, PHASE_CREATED);
    if (!instance->self && mistakes->count == mistakes_before) {
        mistakes_add(mistakes, &instance->section->origin,
                     "the plugin '%s' could not be set up, and gave no reason",
                     instance->plugin->api.name);
    }
    instance->was_made = instance->self != NULL;
    instance->files_digest = digest_files(&instance->files);
    instance->is_unfit = mistakes->count > mistakes_before;
    return !instance->is_unfit;
}

void instance_unmake(struct instance *instance) {
    if (instance->self) {
        instance_enter(instance);
        instance->plugin->api.destroy(instance->self);
        instance_leave(instance);
        instance->self = NULL;
    }
}

bool instance_start(struct instance *instance) {
    const struct pf_plugin *api = &instance->plugin->api;
    atomic_store(&instance->phase, PHASE_STARTED);
    instance_enter(instance);
    const bool has_started = !api->start || api->start(instance->self);
    instance_leave(instance);
    if (has_started) {
        return true;
    }
    if (instance_standing(instance).health != PF_HEALTH_FAILED) {
        instance_set_status(instance, PF_HEALTH_FAILED, "it could not start");
    }
    atomic_store(&instance->phase, PHASE_STOPPED);
    return false;
}

void instance_stop(struct instance *instance) {
    if (atomic_load(&instance->phase) == PHASE_STARTED) {
        /* An output gets the last of what was sent to it: the last frame, the last events. */
        if (instance_is(instance, PF_OUTPUT) && atomic_load(&instance->inbox.has_news)) {
            instance_serve(instance);
        }
        if (instance->plugin->api.stop) {
            instance_enter(instance);
            instance->plugin->api.stop(instance->self);
            instance_leave(instance);
        }
    }
    atomic_store(&instance->phase, PHASE_STOPPED);
}

void instance_unwatch(struct instance *instance, int fd) {
    for (size_t i = 0; i < instance->watch_count; i++) {
        if (instance->watches[i] == fd) {
            instance->watches[i] = instance->watches[--instance->watch_count];
            return;
        }
    }
}

void instance_watch(struct instance *instance, int fd) {
    instance->watches[instance->watch_count++] = fd;
}

static void witness(struct instance *game, const struct delivery *delivery) {
    const struct pf_message *message = &delivery->message;
    if (message->type->flags & PF_STREAM_BULK) {
        return;
    }
    const int64_t facts[] = {message->port, message->source, message->time_ns};
    game->inputs_hash = digest_add(game->inputs_hash, facts, sizeof facts);
    game->inputs_hash = buffer_digest(game->inputs_hash, delivery->buffer, message->type);
    if (game->journal) {
        journal_note_message(game->journal, delivery);
    }
}

/*
 * A kept message, or the news of an end, may be of any age. So may the last state that a new reader
 * gets, such as that of pads that nobody has touched for days: it only waited since the wiring.
 */
static void measure_latency(struct instance *instance, const struct pf_message *message) {
    if (message->key != 0 || (message->bytes == 0 && message->type->flags & PF_STREAM_BULK)) {
        return;
    }
    const int64_t sent_ns =
        message->time_ns > instance->wired_ns ? message->time_ns : instance->wired_ns;
    const int64_t age_ns = clock_now(&instance->commons->clock) - sent_ns;
    pthread_mutex_lock(&instance->lock);
    timing_add(&instance->latency, age_ns);
    pthread_mutex_unlock(&instance->lock);
}

size_t instance_deliver(struct instance *instance) {
    if (!atomic_exchange(&instance->inbox.has_news, false)) {
        return 0;
    }
    /* What comes meanwhile waits for the next round, so that a flood cannot hold this one. */
    const uint64_t last_sequence = bus_sequence(&instance->commons->bus);
    const struct pf_plugin *api = &instance->plugin->api;
    size_t count = 0;
    struct delivery delivery;
    for (; inbox_take(&instance->inbox, last_sequence, &delivery); count++) {
        if (instance_checks_ticks(instance) && instance_is(instance, PF_GAME)) {
            witness(instance, &delivery);
        }
        if (instance->commons->measures) {
            measure_latency(instance, &delivery.message);
        }
        if (api->receive) {
            api->receive(instance->self, &delivery.message);
        }
        buffer_release(delivery.buffer);
    }
    if (count > 0) {
        atomic_store(&instance->has_received, true);
    }
    return count;
}

int64_t instance_cpu_mark(const struct instance *instance) {
    return instance->commons->measures ? thread_cpu_ns() + instance->child_cpu_ns : 0;
}

void instance_count_call(struct instance *instance, int64_t cpu_mark_ns) {
    if (instance->commons->measures) {
        const int64_t cpu_ns = instance_cpu_mark(instance) - cpu_mark_ns;
        pthread_mutex_lock(&instance->lock);
        timing_add(&instance->cpu, cpu_ns);
        pthread_mutex_unlock(&instance->lock);
    }
}

void instance_serve(struct instance *instance) {
    const struct pf_plugin *api = &instance->plugin->api;
    const int64_t cpu_mark_ns = instance_cpu_mark(instance);
    const uint64_t sent_before = atomic_load(&instance->sent);
    instance_enter(instance);
    const size_t delivered = instance_deliver(instance);
    instance->wake_ns =
        api->update ? api->update(instance->self, clock_now(&instance->commons->clock)) : PF_NEVER;
    instance_leave(instance);
    /* A look at a timer that found nothing to do would only dilute the figures. */
    if (delivered > 0 || atomic_load(&instance->sent) > sent_before) {
        instance_count_call(instance, cpu_mark_ns);
    }
}

bool instance_may_log(struct instance *instance) {
    const int64_t now_ns = wall_ns();
    pthread_mutex_lock(&instance->lock);
    const int64_t debt_ns =
        instance->log_debt_wall_ns > now_ns ? instance->log_debt_wall_ns - now_ns : 0;
    const bool may_log = debt_ns < LOG_CREDIT_NS;
    const bool is_last = may_log && debt_ns + LOG_LINE_COST_NS >= LOG_CREDIT_NS;
    if (may_log) {
        /* The last line brings a pause, so that the warning is not repeated for each line. */
        instance->log_debt_wall_ns =
            now_ns + debt_ns + (is_last ? LOG_CREDIT_NS / 2 : LOG_LINE_COST_NS);
    }
    pthread_mutex_unlock(&instance->lock);
    if (is_last) {
        log_line(instance->host.name, PF_LOG_WARNING, "it logs too much, so lines are left out");
    }
    return may_log;
}

static void log_status(const struct instance *instance, enum pf_health health, const char *text) {
    const char *name = instance->section->name;
    if (health == PF_HEALTH_FAILED) {
        log_line(name, PF_LOG_ERROR, "%s", text);
    } else if (health == PF_HEALTH_WAITING) {
        log_line(name, PF_LOG_INFO, "waiting: %s", text);
    } else {
        log_line(name, PF_LOG_INFO, "%s", *text ? text : "ok");
    }
}

void instance_set_status(struct instance *instance, enum pf_health health, const char *text) {
    char status[STATUS_BYTES];
    snprintf(status, sizeof status, "%s", text);
    struct standing *standing = &instance->standing;
    pthread_mutex_lock(&instance->lock);
    const bool is_news = standing->health != health || !text_same(standing->status, status);
    standing->health = health;
    snprintf(standing->status, sizeof standing->status, "%s", status);
    pthread_mutex_unlock(&instance->lock);
    if (is_news && instance_may_log(instance)) {
        log_status(instance, health, text);
    }
    if (health == PF_HEALTH_FAILED) {
        host_clear_states(instance);
    }
}

struct standing instance_standing(struct instance *instance) {
    pthread_mutex_lock(&instance->lock);
    const struct standing standing = instance->standing;
    pthread_mutex_unlock(&instance->lock);
    return standing;
}
