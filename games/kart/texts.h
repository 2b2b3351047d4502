/* Every text that the kart race shows. Each is an option, so that a venue can translate it. */
#ifndef KART_TEXTS_H
#define KART_TEXTS_H

#include <playfield/plugin.h>

/* So that every line that is put together from texts fits its buffer. */
enum { MOST_TEXT_BYTES = 120 };

/* The name in the code, the option, its default and its help. */
#define KART_TEXTS(X)                                                                              \
    X(TITLE, "title-text", "SPLASH KART", "The title, while nobody plays.")                        \
    X(TRACK, "track-text", NULL, "Under the title. Without it, the track's own title.")            \
    X(JOIN, "join-text", "Press any button to play", "Invites the first player.")                  \
    X(JOIN_MORE, "join-more-text", "Friends can join: press any button", "While a seat is free.")  \
    X(WATER_RULE, "water-text", "Water makes you faster", "A rule, while nobody plays.")           \
    X(CRATE_RULE, "crate-text", "Crates hold surprises", "Another.")                               \
    X(DRIFT_RULE, "drift-rule-text", "Drift through sharp bends", "Another.")                      \
    X(WELCOME, "welcome-text", "YOU ARE {name}", "For a new player; {name} becomes the kart's.")   \
    X(WARM_UP, "warm-up-text", "New race in",                                                      \
      "Before the seconds left of a first visitor's warm-up.")                                     \
    X(STEER, "steer-text", "Steer", "Beside the stick.")                                           \
    X(THROTTLE, "throttle-text", "Go", "Beside the throttle's buttons.")                           \
    X(BRAKE, "brake-text", "Brake, tap to drift", "Beside the brake's.")                           \
    X(CAMERA, "camera-text", "Camera", "Beside its button.")                                       \
    X(LOOK_BACK, "look-back-text", "Look back", "Beside its button.")                              \
    X(BUTTON_A, "a-button-text", "A", "What the throttle's button is marked with.")                \
    X(BUTTON_B, "b-button-text", "B", "The brake's.")                                              \
    X(BUTTON_X, "x-button-text", "X", "The item's.")                                               \
    X(BUTTON_Y, "y-button-text", "Y", "The camera's.")                                             \
    X(BUTTON_LB, "lb-button-text", "LB", "The rear view's.")                                       \
    X(BUTTON_RB, "rb-button-text", "RB", "The item's other button. Blank hides it.")               \
    X(BUTTON_LT, "lt-button-text", "LT", "The brake's other button. Blank hides it.")              \
    X(BUTTON_RT, "rt-button-text", "RT", "The throttle's other button. Blank hides it.")           \
    X(JET, "jet-text", "Water jet", "Names that item.")                                            \
    X(PUDDLE, "puddle-text", "Puddle", "Names that item.")                                         \
    X(BALLOON, "balloon-text", "Water balloon", "Names that item.")                                \
    X(DRY, "dry-text", "Needs water", "In its place, while the tank holds too little for it.")     \
    X(FULL, "full-text", "FULL!", "Beside the tank.")                                              \
    X(EMPTY, "empty-text", "Find water!", "Beside an empty tank.")                                 \
    X(GO, "go-text", "GO!", "As a race begins.")                                                   \
    X(LAP, "lap-text", "LAP", "Before the number of the lap.")                                     \
    X(LAST_LAP, "last-lap-text", "FINAL LAP!", "As a player begins it.")                           \
    X(WRONG_WAY, "wrong-way-text", "WRONG WAY", "For a player who drives against the track.")      \
    X(RESCUE, "rescue-text", "HOLD ON!", "For a player who is carried back to the road.")          \
    X(HURRY, "time-left-text", "Time left", "Before the last seconds of a race.")                  \
    X(FINISH, "finish-text", "FINISH!", "For a player who has done all laps.")                     \
    X(FIRST, "first-text", "ST", "Follows the 1 of first place.")                                  \
    X(SECOND, "second-text", "ND", "Follows the 2.")                                               \
    X(THIRD, "third-text", "RD", "Follows the 3.")                                                 \
    X(LATER, "later-place-text", "TH", "Follows the places 4 to 8.")                               \
    X(PLAYER, "player-text", "P{number}", "Marks a player; {number} becomes 1 to 4.")              \
    X(WINNER, "winner-text", "{name} WINS!", "Heads the results; {name} becomes the winner's.")    \
    X(TIME_UP, "time-up-text", "TIME IS UP", "Heads them if nobody has finished.")                 \
    X(TIME, "time-text", "Time", "Heads that column of the results.")                              \
    X(BEST_LAP, "best-lap-text", "Best lap",                                                       \
      "Heads that column, and marks a player's best lap so far.")                                  \
    X(BEST_LAPS, "best-laps-text", "BEST LAPS", "Heads the saved best laps of a track.")           \
    X(NEW_BEST, "new-best-text", "NEW RECORD!", "For a lap that beats them all.")                  \
    X(NEXT_ROUND, "next-round-text", "Next race", "Under the results.")                            \
    X(TRIAL, "time-trial-text", "TIME TRIAL",                                                      \
      "In that mode, over the results and the track's title.")                                     \
    X(NAME_0, "name-0", "CHILI", "The name of kart 0, the red one.")                               \
    X(NAME_1, "name-1", "BERRY", "The name of kart 1, the blue one.")                              \
    X(NAME_2, "name-2", "LEMON", "The name of kart 2, the yellow one.")                            \
    X(NAME_3, "name-3", "GUAVA", "The name of kart 3, the pink one.")                              \
    X(NAME_4, "name-4", "LIME", "The name of kart 4, the green one.")                              \
    X(NAME_5, "name-5", "COCO", "The name of kart 5, the white one.")                              \
    X(NAME_6, "name-6", "PLUM", "The name of kart 6, the purple one.")                             \
    X(NAME_7, "name-7", "PEPPER", "The name of kart 7, the black one.")

#define TEXT_ENUMERATOR(name, option, text, purpose) TEXT_##name,
enum text { KART_TEXTS(TEXT_ENUMERATOR) TEXT_COUNT };

#define TEXT_OPTION(id, option, text, purpose)                                                     \
    {.name = (option), .type = PF_OPTION_TEXT, .fallback = (text), .help = (purpose)},

#endif
