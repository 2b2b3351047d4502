/* Every text that the racer shows. Each is an option, so that a venue can translate it. */
#ifndef RACER_TEXTS_H
#define RACER_TEXTS_H

#include <playfield/plugin.h>

/* So that every line that is put together from texts fits its buffer. */
enum { MOST_TEXT_BYTES = 120 };

/* The name in the code, the option, its default and its help. */
#define RACER_TEXTS(X)                                                                             \
    X(TITLE, "title-text", "NEON RACER", "The title, in the countdown and while nobody plays.")    \
    X(GOAL, "goal-text", "Race to the green gates", "The rule, for a player who has not scored.")  \
    X(JOIN, "join-text", "PRESS ANY BUTTON TO PLAY", "Shown while a seat has no player.")          \
    X(YOU, "you-text", "YOU", "Points to a new player's vehicle.")                                 \
    X(STEER, "steer-text", "Push the stick where you want to go", "Shown with you-text.")          \
    X(CLASSIC, "classic-steer-text", "Left and right turn, up is thrust",                          \
      "In place of steer-text, with classic steering.")                                            \
    X(FIRE, "fire-text", "Press any button to fire", "For a player who holds a weapon.")           \
    X(WRECKED, "wrecked-text", "Repairing...", "For a player whose vehicle is a wreck.")           \
    X(WARM_UP, "warm-up-text", "WARM-UP",                                                          \
      "At the clock, while the first visitor tries the controls.")                                 \
    X(TAGLINE, "tagline-text", "Put anything on the table: it becomes the track",                  \
      "Under the title.")                                                                          \
    X(GATE, "gate-text", "Gate: +1", "Names a checkpoint in the legend.")                          \
    X(TORPEDO, "torpedo-text", "Torpedoes",                                                        \
      "Names that item, in the legend and when it is taken.")                                      \
    X(SHEEP, "sheep-text", "Exploding sheep", "Names that item.")                                  \
    X(HEALTH, "health-text", "Repair", "Names a health pack.")                                     \
    X(TURBO, "turbo-text", "Turbo", "Names a turbo field.")                                        \
    X(BOT, "bot-text", "BOT", "Follows the name of a vehicle that a bot drives.")                  \
    X(GO, "go-text", "GO!", "Shown as a round begins.")                                            \
    X(WINNER, "winner-text", "{name} WINS", "Heads the results; {name} becomes the winner's.")     \
    X(TIE, "tie-text", "DEAD HEAT", "Heads the results when the highest score is shared.")         \
    X(NEXT_ROUND, "next-round-text", "NEXT RACE", "Under the results.")                            \
    X(BEST_SCORES, "best-scores-text", "BEST SCORES", "Heads the saved best scores.")              \
    X(NEW_BEST, "new-best-text", "NEW RECORD!", "Under them, when a player has just got in.")      \
    X(NO_ROOM, "no-room-text", "Clear some space on the table",                                    \
      "Shown while objects leave no room for a vehicle.")                                          \
    X(TRACK, "track-text", NULL,                                                                   \
      "Under the title on a map. Without it, the map's property title.")                           \
    X(CHOOSE, "choose-text", "Press a button to change vehicle", "For a player on the grid.")      \
    X(CAR, "car-text", "Car: fast and heavy", "Describes that vehicle while nobody plays.")        \
    X(BIKE, "bike-text", "Bike: turns on the spot", "Describes that vehicle.")                     \
    X(SHIP, "ship-text", "Ship: slides, but never falls", "Describes that vehicle.")               \
    X(LAP, "lap-text", "LAP", "Before the number of the lap.")                                     \
    X(LAST_LAP, "last-lap-text", "LAST LAP", "As a player begins it.")                             \
    X(WRONG_WAY, "wrong-way-text", "WRONG WAY", "For a player who drives against the track.")      \
    X(ASTRAY, "off-course-text", "OFF COURSE", "For a player who has missed a node, or strayed.")  \
    X(FINISH, "finish-text", "FINISHED!", "For a player who has done all laps.")                   \
    X(OUT, "out-text", "OUT", "For a player with no points left in an elimination.")               \
    X(TIME, "time-text", "TIME", "Heads that column of a race's results.")                         \
    X(POINTS, "points-text", "POINTS", "In its place after an elimination.")                       \
    X(BEST_LAP, "best-lap-text", "BEST LAP", "Heads that column.")                                 \
    X(BEST_LAPS, "best-laps-text", "BEST LAPS", "Heads the saved best laps of a map.")             \
    X(NAME_0, "name-0", "COMET", "The name of seat 0's vehicle, the cyan dart.")                   \
    X(NAME_1, "name-1", "EMBER", "The name of seat 1's vehicle, the orange fork.")                 \
    X(NAME_2, "name-2", "NOVA", "The name of seat 2's vehicle, the magenta ray.")                  \
    X(NAME_3, "name-3", "VOLT", "The name of seat 3's vehicle, the yellow trident.")

#define TEXT_ENUMERATOR(id, option, text, what) TEXT_##id,
#define TEXT_OPTION(id, option, text, what)                                                        \
    {.name = (option), .type = PF_OPTION_TEXT, .fallback = (text), .help = (what)},

enum text { RACER_TEXTS(TEXT_ENUMERATOR) TEXT_COUNT };

#endif
