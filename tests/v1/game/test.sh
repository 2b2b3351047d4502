#!/bin/sh
# test.jsonl stands in for the table and the pads. The events must be as test.expected lists them,
# the round must replay, and the arcade must take the game.
set -eu
playfield=${1:-playfield}

"$playfield" run profile.ini --fast --seconds 30 --without screen --without speakers \
    --mock table=test.jsonl --mock gamepads=test.jsonl \
    --set game.countdown-seconds=0 --set game.round-seconds=20 \
    --until round-end --expect test.expected --record test.out
"$playfield" replay test.out --fast
"$playfield" check hall.ini
