#!/bin/sh
# test.jsonl stands in for the keyboard: a player joins, and steers right into the first star.
# The game's events must then be as test.expected lists them.
set -eu
playfield=${1:-playfield}

"$playfield" run profile.ini --fast --seconds 6 --mock keyboard=test.jsonl \
    --without screen --without speakers --without gamepads \
    --set game.bots=0 --set game.round-seconds=2 --expect test.expected
