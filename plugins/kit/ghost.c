/* The saved form is the struct, up to its last pose. */
#include <playfield/kit/laps.h>

enum { FORMAT_VERSION = 1, FIRST_GAP_MS = 50, MOST_HALVINGS = 20 };

static int64_t gap_ms(const struct pf_ghost *ghost) {
    return (int64_t)FIRST_GAP_MS << ghost->halvings;
}

void pf_ghost_note(struct pf_ghost *ghost, int32_t milliseconds, struct pf_vector3 position,
                   double heading) {
    while (milliseconds >= ghost->count * gap_ms(ghost)) {
        if (ghost->count == PF_GHOST_POSES) {
            ghost->count /= 2;
            ghost->halvings++;
            for (size_t index = 0; index < ghost->count; index++) {
                ghost->poses[index] = ghost->poses[2 * index];
            }
        }
        struct pf_ghost_pose *pose = &ghost->poses[ghost->count++];
        pf_store3(position, pose->position);
        pose->heading = (float)heading;
    }
}

static const struct pf_ghost_pose *pose_of(const struct pf_ghost *ghost, double index) {
    return &ghost->poses[(size_t)pf_clamp(index, 0, ghost->count - 1)];
}

bool pf_ghost_at(const struct pf_ghost *ghost, double milliseconds, struct pf_vector3 *position,
                 double *heading) {
    if (ghost->count == 0 || !(milliseconds >= 0 && milliseconds < ghost->lap_ms)) {
        return false;
    }
    const double index = floor(milliseconds / (double)gap_ms(ghost));
    const double along = milliseconds / (double)gap_ms(ghost) - index;
    const double rest = 1 - along;
    /* Catmull and Rom's spline through the four poses round that time. */
    const double weights[] = {-along * rest * rest / 2, 1 + along * along * (1.5 * along - 2.5),
                              1 + rest * rest * (1.5 * rest - 2.5), -along * along * rest / 2};
    *position = pf_xyz(0, 0, 0);
    for (int near = 0; near < 4; near++) {
        const struct pf_vector3 known = pf_load3(pose_of(ghost, index + near - 1)->position);
        *position = pf_advance3(*position, known, weights[near]);
    }
    const double before = pose_of(ghost, index)->heading;
    *heading = before + along * pf_wrap_angle(pose_of(ghost, index + 1)->heading - before);
    return true;
}

bool pf_ghost_valid(const struct pf_ghost *ghost) {
    bool valid =
        ghost->lap_ms >= 0 && ghost->count <= PF_GHOST_POSES && ghost->halvings <= MOST_HALVINGS;
    for (uint32_t index = 0; valid && index < ghost->count; index++) {
        const struct pf_ghost_pose *pose = &ghost->poses[index];
        valid = pf_length3(pf_load3(pose->position)) + fabsf(pose->heading) < 1e8;
    }
    return valid;
}

static size_t saved_bytes(const struct pf_ghost *ghost) {
    return offsetof(struct pf_ghost, poses) + ghost->count * sizeof *ghost->poses;
}

/* Returns what is wrong, or NULL. */
static const char *decode(const struct pf_blob *blob, struct pf_ghost *ghost) {
    if (blob->version != FORMAT_VERSION) {
        return "its ghost has a format that this version does not know";
    }
    memcpy(ghost, blob->data, blob->bytes < sizeof *ghost ? blob->bytes : sizeof *ghost);
    return pf_ghost_valid(ghost) && saved_bytes(ghost) == blob->bytes ? NULL : "it is no whole lap";
}

void pf_ghost_load(const struct pf_host *host, const char *name, struct pf_ghost *ghost) {
    memset(ghost, 0, sizeof *ghost);
    const struct pf_blob *blob = host->load(host, name);
    const char *fault = blob ? decode(blob, ghost) : NULL;
    host->free_blob(host, blob);
    if (fault) {
        host->set_aside(host, name, fault);
        memset(ghost, 0, sizeof *ghost);
    }
}

void pf_ghost_save(const struct pf_host *host, const char *name, const struct pf_ghost *ghost) {
    host->save(host, name, FORMAT_VERSION, ghost, saved_bytes(ghost));
}
