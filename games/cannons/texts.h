/* Every text that the game shows. Each is an option, so that a venue can translate it. */
#ifndef CANNONS_TEXTS_H
#define CANNONS_TEXTS_H

/* So that every line that is put together from texts fits its buffer. */
enum { MOST_TEXT_BYTES = 160 };

/* The name in the code, the option, its default and its help. Markers are in the roles' order. */
#define CANNONS_TEXTS(X)                                                                           \
    X(TITLE, "title-text", "TWO-HIT CANNONS", "The title, in the countdown.")                      \
    X(GOAL, "goal-text",                                                                           \
      "Bounce your shot off a real and a virtual object, then hit the other cannon",               \
      "The rule, in the countdown and while nobody plays.")                                        \
    X(JOIN, "join-text", "PRESS ANY BUTTON TO PLAY", "Shown while nobody plays.")                  \
    X(AIM, "aim-text", "{name}: aim with your marker, or left and right. Any button fires",        \
      "For the player whose turn it is; {name} becomes the cannon's.")                             \
    X(THINKING, "thinking-text", "{name} is taking aim", "During a bot's turn.")                   \
    X(WARM_UP, "warm-up-text", "A new game begins in a moment",                                    \
      "After the first visitor has joined a game of bots.")                                        \
    X(REAL, "real-text", "REAL", "In the indicator of what a shot has bounced off.")               \
    X(VIRTUAL, "virtual-text", "VIRTUAL", "Also in that indicator.")                               \
    X(HIT, "hit-text", "HIT!", "Over a cannon that loses a life.")                                 \
    X(DUD, "dud-text", "DUD", "Over a cannon that a black shot strikes.")                          \
    X(BOT, "bot-text", "BOT", "Follows the name of a cannon that the bot aims.")                   \
    X(GO, "go-text", "FIRE AWAY!", "Shown as a game begins.")                                      \
    X(WINNER, "winner-text", "{name} WINS", "Heads the results; {name} becomes the winner's.")     \
    X(TIE, "tie-text", "A DRAW", "Heads the results when time ran out with equal lives.")          \
    X(SHOTS, "shots-text", "Shots", "In the results, before the number that each fired.")          \
    X(BEST_SCORES, "best-scores-text", "FEWEST SHOTS", "Heads the saved records.")                 \
    X(NEW_BEST, "new-best-text", "NEW RECORD!", "Under them, when a player has just got in.")      \
    X(NO_CAMERA, "no-camera-text",                                                                 \
      "The camera sends no picture. Check its cable; the score is kept", "While no frames come.")  \
    X(LOST, "lost-text", "Show the camera the marker: {name}",                                     \
      "While a marker is missing; {name} becomes the marker's.")                                   \
    X(DOUBLED, "doubled-text", "The camera sees this marker twice: {name}. Take one away",         \
      "While a marker is doubled.")                                                                \
    X(OVERLAP, "overlap-text", "Two things overlap. Move them apart",                              \
      "While a cannon or a virtual object is in something.")                                       \
    X(TOO_LARGE, "too-large-text", "This overlaps another real object. Make it smaller",           \
      "While the wireframe reaches into a registered object.")                                     \
    X(ZERO_SIZE, "zero-size-text", "An object needs a size. Push right or up to make it larger",   \
      "While the wireframe has no size.")                                                          \
    X(ZERO_HEIGHT, "zero-height-text",                                                             \
      "Put this marker on top of an object, or take it away: {name}",                              \
      "While a marker that registers lies on the desk.")                                           \
    X(FULL, "full-text", "There is no room for more objects. Remove one first",                    \
      "When 256 objects are registered.")                                                          \
    X(NO_REAL, "no-real-text", "Put a real box or can on the desk, with its marker on top",        \
      "While no real object is known.")                                                            \
    X(SIZE_CYLINDER, "size-cylinder-text",                                                         \
      "Fit the wireframe to the object: left and right set its width",                             \
      "While a cylinder is registered.")                                                           \
    X(SIZE_BOX, "size-box-text",                                                                   \
      "Fit the wireframe: left and right set its width, up and down its depth",                    \
      "While a box is registered.")                                                                \
    X(CONFIRM, "confirm-text", "A or Space confirms. B or Shift removes the object",               \
      "Under those two.")                                                                          \
    X(MILLIMETRES, "millimetres-text", "mm", "After the wireframe's size.")                        \
    X(TAKE_AWAY, "take-away-text", "Now take the marker away: {name}", "After a registration.")    \
    X(NAME_0, "name-0", "BLUE", "The name of seat 0's cannon.")                                    \
    X(NAME_1, "name-1", "RED", "The name of seat 1's cannon.")                                     \
    X(MARKER_CENTER, "center-text", "Centre", "Names that marker in prompts.")                     \
    X(MARKER_CANNON_0, "cannon-0-text", "Blue cannon", "Names that marker.")                       \
    X(MARKER_CANNON_1, "cannon-1-text", "Red cannon", "Names that marker.")                        \
    X(MARKER_VIRTUAL_CYLINDER, "virtual-cylinder-text", "Virtual cylinder", "Names that marker.")  \
    X(MARKER_VIRTUAL_BOX, "virtual-box-text", "Virtual box", "Names that marker.")                 \
    X(MARKER_REAL_CYLINDER, "real-cylinder-text", "Real cylinder", "Names that marker.")           \
    X(MARKER_REAL_BOX, "real-box-text", "Real box", "Names that marker.")

#define TEXT_ENUMERATOR(id, option, text, what) TEXT_##id,
#define TEXT_OPTION(id, option, text, what)                                                        \
    {.name = (option), .type = PF_OPTION_TEXT, .fallback = (text), .help = (what)},

enum text { CANNONS_TEXTS(TEXT_ENUMERATOR) TEXT_COUNT };

#endif
