#include "actors.h"

#include <playfield/kit/actors.h>

uint32_t actors_list(const struct game *game, struct pf_actor actors[MOST_ACTORS]) {
    const struct state *state = &game->state;
    const struct body *body = &state->body;
    const bool edits = state->stage == STAGE_EDIT;
    const struct wall *wall = edits ? &state->editor.wall : game_wall(game);
    const struct view *view = edits ? &state->editor.view : &state->view;
    const struct pf_vector still = pf_xy(0, 0);
    uint32_t count = 0;
    actors[count++] =
        pf_actor_at("climber", 0, body->position, body->velocity, tuning.shoulder_offset);
    for (uint32_t index = 0; index < HANDS; index++) {
        const struct hand *hand = &body->hands[index];
        const struct pf_vector velocity =
            hand->hold == NO_HOLD ? pf_add(body->velocity, hand->velocity) : still;
        actors[count++] = pf_actor_at("hand", index, hand->position, velocity, tuning.hand_radius);
    }
    actors[count++] = pf_actor_at("top", 0, pf_xy(0, metres(wall->height_mm)), still, 0);
    for (uint32_t index = 0; index < wall->count; index++) {
        const struct hold *hold = &wall->holds[index];
        if (fabs(metres(hold->y_mm) - view->center.y) <= view->height) {
            actors[count++] =
                pf_actor_at("hold", index, hold_position(hold), still, metres(hold->radius_mm));
        }
    }
    return count;
}
