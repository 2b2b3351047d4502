/* Copies and compares sections, for a run whose profile changes. */
#include "profile/profile.h"

#include "base/digest.h"

static const char *copy_text(struct arena *arena, const char *text) {
    return text ? arena_text(arena, text) : NULL;
}

static struct origin copy_origin(struct arena *arena, const struct origin *origin) {
    return (struct origin){copy_text(arena, origin->file), copy_text(arena, origin->folder),
                           origin->line, origin->layer};
}

static struct entry copy_entry(struct arena *arena, const struct entry *entry) {
    return (struct entry){copy_text(arena, entry->key), copy_text(arena, entry->value),
                          copy_origin(arena, &entry->origin), entry->for_old_plugin};
}

struct section section_copy(struct arena *arena, const struct section *section) {
    struct section copy = *section;
    copy.name = copy_text(arena, section->name);
    copy.origin = copy_origin(arena, &section->origin);
    copy.old_plugin = copy_entry(arena, &section->old_plugin);
    copy.entries = NULL;
    copy.entry_count = 0;
    for (size_t i = 0; i < section->entry_count; i++) {
        *ARENA_APPEND(arena, copy.entries, copy.entry_count) =
            copy_entry(arena, &section->entries[i]);
    }
    return copy;
}

static uint64_t entry_digest(const struct entry *entry) {
    const uint64_t digest = digest_add_text(entry->for_old_plugin, entry->key);
    return digest_add_text(digest_add_text(digest, entry->value), entry->origin.folder);
}

uint64_t section_digest(const struct section *section) {
    uint64_t sum = 0;
    for (size_t i = 0; i < section->entry_count; i++) {
        sum += entry_digest(&section->entries[i]);
    }
    return digest_add_text(sum, section->old_plugin.value);
}

void profile_copy(struct profile *profile, const struct profile *original) {
    struct arena *arena = &profile->arena;
    profile->settings = section_copy(arena, &original->settings);
    for (size_t i = 0; i < original->section_count; i++) {
        const struct section *section = &original->sections[i];
        if (!section->serves_flag) {
            profile->sections[profile->section_count++] = section_copy(arena, section);
        }
    }
    for (size_t i = 0; i < original->files.count; i++) {
        words_add(arena, &profile->files, arena_text(arena, original->files.items[i]));
    }
}
