#include "profile/profile.h"

#include <string.h>
#include <strings.h>

#include "base/files.h"
#include "profile/isolation.h"
#include "profile/syntax.h"

enum { FLAG_LAYER = PROFILE_MAX_FILES + 1 };

void profile_init(struct profile *profile, struct mistakes *mistakes) {
    *profile = (struct profile){
        .mistakes = mistakes,
        .settings = {.name = SETTINGS_SECTION, .origin = {.file = SETTINGS_SECTION, .folder = "."}},
    };
}

void profile_finish(struct profile *profile) {
    arena_finish(&profile->arena);
}

struct section *profile_find(struct profile *profile, const char *name) {
    for (size_t i = 0; i < profile->section_count; i++) {
        if (strcasecmp(profile->sections[i].name, name) == 0) {
            return &profile->sections[i];
        }
    }
    return NULL;
}

static void refuse_over_limit(struct profile *profile, const struct origin *origin, int limit,
                              const char *things) {
    if (!profile->is_over_limit) {
        mistakes_add(profile->mistakes, origin, "the limit is %d %s", limit, things);
    }
    profile->is_over_limit = true;
}

struct section *profile_open(struct profile *profile, const char *name,
                             const struct origin *origin) {
    const char *lower = text_lower(arena_text(&profile->arena, name));
    if (text_same(lower, SETTINGS_SECTION)) {
        return &profile->settings;
    }
    struct section *section = profile_find(profile, lower);
    if (section) {
        return section;
    }
    if (!text_is_name(lower)) {
        mistakes_add(profile->mistakes, origin,
                     "'%.80s' cannot name an instance; use up to %d of a-z, 0-9, - and _", name,
                     NAME_MAX_BYTES);
        return NULL;
    }
    if (profile->section_count == PROFILE_MAX_INSTANCES) {
        refuse_over_limit(profile, origin, PROFILE_MAX_INSTANCES, "instances in a profile");
        return NULL;
    }
    section = &profile->sections[profile->section_count++];
    *section = (struct section){.name = lower, .origin = *origin};
    return section;
}

static struct entry *find_entry(const struct section *section, const char *key) {
    for (size_t i = 0; i < section->entry_count; i++) {
        if (text_same(section->entries[i].key, key)) {
            return &section->entries[i];
        }
    }
    return NULL;
}

const struct entry *section_find(const struct section *section, const char *key) {
    const struct entry *entry = find_entry(section, key);
    return entry && *entry->value ? entry : NULL;
}

/* `racer` and `./debug/racer.so` are two builds of one plugin, with the same options. */
static const char *plugin_stem(struct arena *arena, const struct entry *plugin) {
    char *name = text_lower(syntax_unquote(arena, plugin->value));
    if (text_ends_with(name, ".so")) {
        *strrchr(name, '.') = '\0';
    }
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : name;
}

static void note_new_plugin(struct profile *profile, struct section *section,
                            const struct entry *plugin) {
    const struct entry *old = section_find(section, "plugin");
    if (!old ||
        text_same(plugin_stem(&profile->arena, old), plugin_stem(&profile->arena, plugin))) {
        return;
    }
    section->old_plugin = *old;
    for (size_t i = 0; i < section->entry_count; i++) {
        struct entry *entry = &section->entries[i];
        entry->for_old_plugin =
            entry->origin.layer < plugin->origin.layer && !key_is_reserved(entry->key);
    }
}

void profile_set(struct profile *profile, struct section *section, const struct entry *entry) {
    if (text_same(entry->key, "plugin")) {
        note_new_plugin(profile, section, entry);
    }
    struct entry *place = find_entry(section, entry->key);
    if (!place && section->entry_count == PROFILE_MAX_KEYS) {
        refuse_over_limit(profile, &entry->origin, PROFILE_MAX_KEYS, "keys in a section");
        return;
    }
    if (!place) {
        place = ARENA_APPEND(&profile->arena, section->entries, section->entry_count);
    }
    *place = *entry;
}

const char *profile_suggest(struct profile *profile, const char *name) {
    struct words names = {0};
    for (size_t i = 0; i < profile->section_count; i++) {
        words_add(&profile->arena, &names, profile->sections[i].name);
    }
    return text_suggest(&profile->arena, name, &names);
}

struct origin profile_flag_origin(struct profile *profile, const char *flag, const char *argument) {
    return (struct origin){
        .file = arena_format(&profile->arena, "%s %s", flag, argument),
        .folder = path_working_folder(&profile->arena),
        .layer = FLAG_LAYER,
    };
}

/* Applies an assignment if it sets `plugin` and `plugins` is true, or neither. */
static void assign(struct profile *profile, const char *assignment, struct origin origin,
                   bool plugins) {
    char *value = arena_text(&profile->arena, assignment);
    char *key = text_lower(strsep(&value, "="));
    const char *name = text_trim(strsep(&key, "."));
    key = key ? text_trim(key) : NULL;
    if (plugins != (key && text_same(key, "plugin"))) {
        return;
    }
    if (!value || !key) {
        mistakes_add(profile->mistakes, &origin, "write NAME.KEY=VALUE, as in game.bots=2");
    } else if (!plugins && !text_same(name, SETTINGS_SECTION) && !profile_find(profile, name)) {
        mistakes_add(profile->mistakes, &origin, "there is no instance '%s'; %s", name,
                     profile_suggest(profile, name));
    } else {
        struct section *section = profile_open(profile, name, &origin);
        if (section) {
            profile_set(profile, section, &(struct entry){key, text_trim(value), origin, false});
        }
    }
}

static void assign_all(struct profile *profile, const struct words *assignments, bool plugins) {
    for (size_t i = 0; i < assignments->count; i++) {
        const char *assignment = assignments->items[i];
        assign(profile, assignment, profile_flag_origin(profile, "--set", assignment), plugins);
    }
}

/* Only `plugin` can add an instance, so those go first. */
void profile_assign(struct profile *profile, const struct words *assignments) {
    assign_all(profile, assignments, true);
    assign_all(profile, assignments, false);
}

void profile_assign_from(struct profile *profile, const char *assignment,
                         const struct origin *origin) {
    assign(profile, assignment, *origin, true);
    assign(profile, assignment, *origin, false);
}

void profile_remove(struct profile *profile, const char *name) {
    struct section *section = profile_find(profile, name);
    if (section) {
        section->removed = true;
        return;
    }
    const struct origin origin = profile_flag_origin(profile, "--without", name);
    mistakes_add(profile->mistakes, &origin, "there is no instance '%s'; %s", name,
                 profile_suggest(profile, name));
}
