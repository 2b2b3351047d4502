/* Every text that the guide shows. Each is an option. */
#ifndef CALIBRATE_TEXTS_H
#define CALIBRATE_TEXTS_H

/* So that a text fits its place on the screen, and its buffer. */
enum { MOST_TEXT_BYTES = 400 };

/* The name in the code, the option without "-text", its default and its help. */
#define GUIDE_TEXTS(X)                                                                             \
    X(WAITING_TITLE, "waiting-title", "Waiting for the sensor", "Until the sensor answers.")       \
    X(WAITING, "waiting",                                                                          \
      "It has not said how it is calibrated. If this stays, it has not started, or it needs a "    \
      "newer Playfield.",                                                                          \
      "Under waiting-title-text.")                                                                 \
    X(CONTROLS, "controls",                                                                        \
      "Arrows or stick: choose     Enter or A: press     Backspace or B: back     Or use the "     \
      "mouse",                                                                                     \
      "Under the buttons.")                                                                        \
    X(NEXT, "next", "Next", "A button.")                                                           \
    X(BACK, "back", "Back", "A button.")                                                           \
    X(QUIT, "quit", "Quit", "A button.")                                                           \
    X(NO_PICTURE, "no-picture",                                                                    \
      "No picture is coming from the camera. Check that it is plugged in.",                        \
      "While the camera is silent.")                                                               \
    X(TOO_DARK, "too-dark",                                                                        \
      "The camera's picture is too dark. Check the infrared lamps, and that nothing covers the "   \
      "lens.",                                                                                     \
      "While the picture is black.")                                                               \
    X(UNLIT, "unlit",                                                                              \
      "The picture is too dark. Check the lights, and that nothing covers the lens.",              \
      "While a colour camera's picture is black.")                                                 \
    X(GARBLED, "garbled",                                                                          \
      "The camera's picture is all specks. If the camera was moved, go on and capture the empty "  \
      "table.",                                                                                    \
      "While the picture is noise.")                                                               \
    X(BAD_FRAMES, "bad-frames", "The sensor cannot use this camera's frames. The log says why.",   \
      "While the frames are unusable.")

#define COINS_TEXTS(X)                                                                             \
    X(STEP_PROJECTOR, "step-projector", "PROJECTOR", "The name of step 1.")                        \
    X(STEP_CAMERA, "step-camera", "CAMERA", "The name of step 2.")                                 \
    X(STEP_TABLE, "step-table", "EMPTY TABLE", "The name of step 3.")                              \
    X(STEP_COINS, "step-coins", "COINS", "The name of step 4.")                                    \
    X(STEP_CHECK, "step-check", "CHECK", "The name of step 5.")                                    \
    X(PATTERN_TITLE, "pattern-title", "Aim and focus the projector", "Heads the test pattern.")    \
    X(PATTERN, "pattern",                                                                          \
      "The whole frame must show, with round circles and readable text. If not, move the "         \
      "projector, or set the screen's mirror, turn or corners in the profile. Then fetch ten "     \
      "coins.",                                                                                    \
      "Under pattern-title-text.")                                                                 \
    X(RULER, "ruler", "{n} mm, if table-mm is right",                                              \
      "Under the pattern's ruler; {n} is its length.")                                             \
    X(VIEWS_TITLE, "views-title", "Aim and focus the camera", "Heads the camera's views.")         \
    X(VIEWS, "views",                                                                              \
      "It must see the whole screen, sharply. A mirrored, turned or slanted picture is fine. "     \
      "Stray shapes go away in the next step.",                                                    \
      "Under views-title-text.")                                                                   \
    X(RAW, "raw", "As the camera sees it", "Names a view.")                                        \
    X(THRESHOLDED, "thresholded", "Thresholded", "Names a view.")                                  \
    X(OUTLINED, "outlined", "Outlined: {n}", "Names a view; {n} counts the objects.")              \
    X(OTHER_VIEW, "other-view", "Other view", "The button that enlarges the next view.")           \
    X(CLEAR_TITLE, "clear-title", "Clear the table", "Before the empty table is captured.")        \
    X(CLEAR, "clear",                                                                              \
      "Take everything off the screen, hands and coins too. The screen will blink slowly, and "    \
      "then the camera remembers the empty table.",                                                \
      "Under clear-title-text.")                                                                   \
    X(OBJECTS, "objects", "Objects in view: {n}. If the table is empty all the same, go on.",      \
      "While the table does not look empty.")                                                      \
    X(CAPTURE, "capture", "It is empty", "The button that captures the empty table.")              \
    X(HANDS_OFF, "hands-off", "Hands off the table", "While the empty table is captured.")         \
    X(LEAK_TITLE, "leak-title", "The camera can see the projection", "If it can.")                 \
    X(LEAK, "leak",                                                                                \
      "The game's own picture would be taken for objects. Put a filter that passes only infrared " \
      "(850 nm) in front of the lens. If there is one, fit a hot mirror to the projector, or dim " \
      "it.",                                                                                       \
      "The remedy.")                                                                               \
    X(LEAK_NOTE, "leak-note", "White makes the camera's picture {n}% brighter.",                   \
      "Under leak-text.")                                                                          \
    X(AGAIN, "again", "Try again", "A button.")                                                    \
    X(ANYWAY, "anyway", "Go on anyway", "The button that passes over the leak.")                   \
    X(COIN_TITLE, "coin-title", "Lay coin {n} on the mark", "While a coin is wanted.")             \
    X(CORNERS, "corners", "Centre it in the rings, and take your hand away. The coins stay.",      \
      "Under coin-title-text, for the first four.")                                                \
    X(LENS, "lens",                                                                                \
      "Five more coins straighten what the lens bends. Without them, objects may be several "      \
      "millimetres off.",                                                                          \
      "Under coin-title-text, for the next five.")                                                 \
    X(THERE, "there", "It is there", "The button that asks why a coin does not count.")            \
    X(FOUR, "four", "Four will do", "The button that leaves out the lens.")                        \
    X(RESTART, "restart", "Start over", "The button that goes back to the empty table.")           \
    X(NO_COIN, "no-coin",                                                                          \
      "No new coin is seen. If one lies on the mark, try a larger one, and check that the camera " \
      "sees that spot.",                                                                           \
      "If a coin is missing.")                                                                     \
    X(NOT_A_COIN, "not-a-coin",                                                                    \
      "Something other than a coin is on the table. Take your hand away.",                         \
      "If something large is there.")                                                              \
    X(AT_EDGE, "at-edge",                                                                          \
      "The coin is at the very edge of the camera's picture. Move the camera back, and start "     \
      "over.",                                                                                     \
      "If the frame cuts a coin.")                                                                 \
    X(EXTRA, "extra", "Too many coins: take away {n}. Lay one at a time, on the lit mark only.",   \
      "If there are extra coins.")                                                                 \
    X(LOST, "lost", "Coin {n} is missing. Put it back on its mark.",                               \
      "If an earlier coin has gone.")                                                              \
    X(COLLINEAR_TITLE, "collinear-title", "The coins lie in a line",                               \
      "If three of the first four do.")                                                            \
    X(CROSSED_TITLE, "crossed-title", "The coins are out of order",                                \
      "If their order is impossible.")                                                             \
    X(UNFIT, "unfit",                                                                              \
      "They cannot all be on their marks. Start over, and lay each coin on the mark that is lit.", \
      "Under those two titles.")                                                                   \
    X(MISPLACED_TITLE, "misplaced-title", "Coin {n} is off its mark",                              \
      "If one disagrees with the rest.")                                                           \
    X(MISPLACED, "misplaced",                                                                      \
      "It does not agree with the others. Centre it in its rings, and try again.",                 \
      "Under misplaced-title-text.")                                                               \
    X(REFUSED_TITLE, "refused-title", "The sensor has lost its place", "If it refuses a command.") \
    X(UNCHANGED, "unchanged", "Nothing is saved. The old calibration stays.",                      \
      "With each failure.")                                                                        \
    X(CHECK_TITLE, "check-title", "One more coin, as a check", "While the last coin is wanted.")   \
    X(CHECK, "check",                                                                              \
      "Lay it on the mark. If it is found where it should be, the calibration is saved.",          \
      "Under check-title-text.")                                                                   \
    X(SKIP, "skip", "Save unchecked", "The button that leaves out the check.")                     \
    X(OFF_TITLE, "off-title", "The check is {n} mm off", "If the check fails.")                    \
    X(OFF, "off", "Centre every coin in its rings, and try again.",                                \
      "Under off-title-text, after nine coins.")                                                   \
    X(OFF_FOUR, "off-four", "Four coins cannot straighten what the lens bends. Lay five more.",    \
      "Under off-title-text, after four coins.")                                                   \
    X(MORE, "more", "Lay five more", "The button that goes on to the lens.")                       \
    X(LIFT_TITLE, "lift-title", "Take the last coin off", "Before the five more.")                 \
    X(KEEP, "keep", "Save anyway", "The button that passes over a failed check.")                  \
    X(SAVED_TITLE, "saved-title", "Calibrated and saved", "At the end.")                           \
    X(SAVED, "saved",                                                                              \
      "Put anything on the table: its outline should hug it. Calibrate again if the camera or "    \
      "the projector is moved.",                                                                   \
      "Under saved-title-text.")                                                                   \
    X(ERROR, "error", "The check was {n} mm off.", "Under saved-text.")                            \
    X(FINISH, "finish", "Finish", "The button that ends the run.")

/* The goals are in the order of enum pf_board_goal. */
#define BOARD_TEXTS(X)                                                                             \
    X(STEP_PRINT, "step-print", "PRINT", "The name of a lens's step 1.")                           \
    X(STEP_HOLD, "step-hold", "HOLD IT UP", "The name of a lens's step 2.")                        \
    X(STEP_LENS, "step-lens", "LENS", "The name of a lens's step 3.")                              \
    X(PRINT_TITLE, "print-title", "Print this board", "Heads the standard grid.")                  \
    X(OWN_TITLE, "own-title", "Fetch the profile's board", "If the profile has a board.")          \
    X(PRINT, "print",                                                                              \
      "Fix it to something stiff and flat. Set the camera's size, zoom and focus as they will "    \
      "stay, and turn its autofocus off.",                                                         \
      "Under those two titles.")                                                                   \
    X(USE_GRID, "use-grid", "Standard grid", "The button that passes over the profile's board.")   \
    X(USE_OWN, "use-own", "Profile's board", "The button that goes back to it.")                   \
    X(GOAL_NEAR, "near-title", "Hold it near, to fill the picture", "A way to hold the board.")    \
    X(GOAL_FAR, "far-title", "Hold it far away", "A way to hold the board.")                       \
    X(GOAL_TOP_LEFT, "top-left-title", "Into the top left corner", "A way to hold the board.")     \
    X(GOAL_TOP_RIGHT, "top-right-title", "Into the top right corner", "A way to hold the board.")  \
    X(GOAL_BOTTOM_RIGHT, "bottom-right-title", "Into the bottom right corner",                     \
      "A way to hold the board.")                                                                  \
    X(GOAL_BOTTOM_LEFT, "bottom-left-title", "Into the bottom left corner",                        \
      "A way to hold the board.")                                                                  \
    X(GOAL_LEFT, "left-away-title", "Tilt the left edge away", "A way to hold the board.")         \
    X(GOAL_RIGHT, "right-away-title", "Tilt the right edge away", "A way to hold the board.")      \
    X(GOAL_TOP, "top-away-title", "Tilt the top edge away", "A way to hold the board.")            \
    X(GOAL_BOTTOM, "bottom-away-title", "Tilt the bottom edge away", "A way to hold the board.")   \
    X(HOLD, "hold",                                                                                \
      "Bring the board roughly into the blue outline, and hold it still. The view is taken by "    \
      "itself. Any order will do.",                                                                \
      "Under each way to hold it.")                                                                \
    X(STILL, "still", "Hold still", "While a view is about to be taken.")                          \
    X(ANOTHER, "another", "Another view", "The button that asks for a different one.")             \
    X(ENOUGH, "enough", "That will do", "The button that fits the views so far.")                  \
    X(NO_BOARD, "no-board",                                                                        \
      "The board is not seen. Bring it nearer, into even light. If the picture is mirrored, set "  \
      "the sensor's mirror.",                                                                      \
      "While no board is found.")                                                                  \
    X(FITTING_TITLE, "fitting-title", "Working out the lens", "During the fit.")                   \
    X(MORE_VIEWS, "more-views", "Take more views", "The button that goes on after a refusal.")     \
    X(FEW_TITLE, "few-title", "There are too few views", "If there are under four.")               \
    X(FEW, "few", "A lens takes at least four, and is truest with all ten.", "The remedy.")        \
    X(NO_CORNERS_TITLE, "no-corners-title", "The picture's corners are not covered",               \
      "If under three are.")                                                                       \
    X(NO_CORNERS, "no-corners",                                                                    \
      "A lens bends most there. Hold the board in each corner; a part of it may leave the "        \
      "picture.",                                                                                  \
      "The remedy.")                                                                               \
    X(NO_TILT_TITLE, "no-tilt-title", "These views cannot decide the lens",                        \
      "If the focal length or the centre stays open.")                                             \
    X(NO_TILT, "no-tilt",                                                                          \
      "Seen square on, a near board looks like a far one through a longer lens. Hold it large in " \
      "the picture, and tilt it by 30 to 45 degrees.",                                             \
      "The remedy.")                                                                               \
    X(POOR_TITLE, "poor-title", "The best lens misses by {n} pixels",                              \
      "If no lens fits the views.")                                                                \
    X(POOR, "poor",                                                                                \
      "Check that the board is flat, that it is the one that was asked for, and that the focus "   \
      "and the zoom stay fixed. A fisheye cannot be fitted.",                                      \
      "The remedy.")                                                                               \
    X(FOLDS_TITLE, "folds-title", "The lens does not reach the corners",                           \
      "If the fitted distortion turns back.")                                                      \
    X(FOLDS, "folds",                                                                              \
      "Start over, and push the board right into each corner. A fisheye cannot be fitted.",        \
      "The remedy.")                                                                               \
    X(LENS_SAVED, "lens-saved",                                                                    \
      "This camera uses the new lens from now on. Calibrate again if its zoom or its focus "       \
      "changes.",                                                                                  \
      "Under saved-title-text, for a lens.")                                                       \
    X(LENS_UNUSED, "lens-unused",                                                                  \
      "The profile names a lens file, which still applies. Take that line out to use the new "     \
      "lens.",                                                                                     \
      "In its place, if the sensor has a lens option.")                                            \
    X(LENS_ERROR, "lens-error", "The lens fits the board's corners to {n} pixels.",                \
      "Under lens-saved-text.")                                                                    \
    X(LENS_FILE, "lens-file", "For other rigs and other programs, it is also in",                  \
      "Over the path of the lens file.")                                                           \
    X(NO_LENS_FILE, "no-lens-file", "No lens file could be written. The log says why.",            \
      "In place of the path.")

#define GLOVES_TEXTS(X)                                                                            \
    X(STEP_LEFT, "step-left", "LEFT GLOVE", "The name of the gloves' step 2.")                     \
    X(STEP_RIGHT, "step-right", "RIGHT GLOVE", "The name of the gloves' step 3.")                  \
    X(STAND_TITLE, "stand-title", "Put the gloves on", "Heads the gloves' first page.")            \
    X(STAND, "stand",                                                                              \
      "Stand where players will, in the light that they will have. Your hands must stay in the "   \
      "picture when you reach. You need press nothing.",                                           \
      "Under stand-title-text.")                                                                   \
    X(STARTS_IN, "starts-in", "The left glove comes in {n} s.", "The countdown of that page.")     \
    X(LEFT_BOX_TITLE, "left-box-title", "Hold the left glove in the box", "While it is wanted.")   \
    X(RIGHT_BOX_TITLE, "right-box-title", "Hold the right glove in the box",                       \
      "While it is wanted.")                                                                       \
    X(IN_BOX, "in-box",                                                                            \
      "Open your hand, and keep it still until the count ends. Keep the other one away.",          \
      "Under those two titles.")                                                                   \
    X(LEARNS_IN, "learns-in", "Its colour is learnt in {n} s.", "The countdown of those pages.")   \
    X(LEARN_NOW, "learn-now", "Learn it now", "The button that cuts it short.")                    \
    X(RETRIES_IN, "retries-in",                                                                    \
      "Nothing is saved, and the old colours stay. The next try is in {n} s.", "After a refusal.") \
    X(EMPTY_BOX_TITLE, "empty-box-title", "Nothing is in the box",                                 \
      "If the box looks like what is around it.")                                                  \
    X(EMPTY_BOX, "empty-box",                                                                      \
      "Hold the glove inside the box, before something of another colour. Come nearer if it "      \
      "looks small.",                                                                              \
      "The remedy.")                                                                               \
    X(TOO_GRAY_TITLE, "too-gray-title", "That is too grey",                                        \
      "If what is held has no vivid colour.")                                                      \
    X(TOO_GRAY, "too-gray",                                                                        \
      "White, grey, black and pale gloves cannot be followed. Use one of a vivid colour, or add "  \
      "light.",                                                                                    \
      "The remedy.")                                                                               \
    X(LIKE_SKIN_TITLE, "like-skin-title", "That is too like skin or wood",                         \
      "If what is held is tan or brown.")                                                          \
    X(LIKE_SKIN, "like-skin",                                                                      \
      "Put the glove on. If it is on, use one of another colour, such as red, green or blue.",     \
      "The remedy.")                                                                               \
    X(LIKE_ROOM_TITLE, "like-room-title", "The room has too much of that colour",                  \
      "If a fifth of the picture has.")                                                            \
    X(LIKE_ROOM, "like-room",                                                                      \
      "Use a glove of another colour, or turn the camera toward a plainer wall.", "The remedy.")   \
    X(LIKE_OTHER_TITLE, "like-other-title", "That is too like the left glove",                     \
      "If the two hues are close.")                                                                \
    X(LIKE_OTHER, "like-other",                                                                    \
      "Hold up the right glove. The two must differ in hue, as red and green do.", "The remedy.")  \
    X(GLOVES_SAVED, "gloves-saved",                                                                \
      "Move both hands about: each crosshair should stay on its glove. What is dim in the mask "   \
      "is part of the room, and is passed over.",                                                  \
      "Under saved-title-text, for gloves.")                                                       \
    X(ENDS_IN, "ends-in", "This ends in {n} s.", "The countdown of that page.")                    \
    X(SEEN, "seen", "seen", "Of a glove.")                                                         \
    X(NOT_SEEN, "not-seen", "not seen", "Of a glove.")

#define ALL_TEXTS(X) GUIDE_TEXTS(X) COINS_TEXTS(X) BOARD_TEXTS(X) GLOVES_TEXTS(X)

#define TEXT_ENUMERATOR(id, option, text, what) TEXT_##id,
#define TEXT_OPTION(id, option, text, what)                                                        \
    {.name = option "-text", .type = PF_OPTION_TEXT, .fallback = (text), .help = (what)},

enum text { TEXT_NONE, ALL_TEXTS(TEXT_ENUMERATOR) TEXT_COUNT };

/* A text with its number filled in. */
struct line {
    char text[2 * MOST_TEXT_BYTES];
};

/* Puts the number in place of the first {n}. */
struct line text_fill(const char *text, double number, int decimals);

#endif
