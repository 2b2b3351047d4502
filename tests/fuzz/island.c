/* The reader of the kart race's tracks. On what it accepts, the ground is defined and karts drive.
 */
#include "games/kart/game.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct pf_mistakes mistakes = {0};
    struct track *track = track_create(data, size, &mistakes);
    REQUIRE((track == NULL) == (mistakes.count > 0));
    if (!track) {
        return 0;
    }
    for (uint32_t number = 0; number < track->station_count; number++) {
        REQUIRE(isfinite(track_ground(track, flat(track->stations[number].position)).height));
    }
    struct game *game =
        game_create(&(struct settings){.track = track, .tick_rate = 10, .laps = 1, .bots = KARTS});
    REQUIRE(game != NULL);
    for (uint32_t tick = 0; tick < 5; tick++) {
        game_tick(game);
    }
    for (uint32_t number = 0; number < KARTS; number++) {
        REQUIRE(isfinite(pf_length3(kart_position(&game->state.karts[number]))));
    }
    game_destroy(game);
    track_destroy(track);
    return 0;
}
