"""A scripted player for the climber, which must run with the options in STAGED."""

import json

LEFT, RIGHT = 0, 1
STAGED = {"reach": "fixed", "wall": "easy", "countdown-seconds": "0", "bots": "0"}
STANDING = 1.35
# Of the frame's height, for a metre of the climber's reach.
SCALE = 0.35 * 0.9 / 0.8
ASPECT = 16 / 9
FRAME_SECONDS = 1 / 30


def ladder(rungs):
    """Holds for the left and the right hand in turn, in metres; and the height of the top."""
    holds = [(0.3 if rung % 2 else -0.3, 1.8 + 0.8 * rung) for rung in range(rungs)]
    return holds, holds[-1][1] + 0.8


def wall_text(holds, height):
    lines = [f"height {round(height * 1000)}"]
    lines += [f"hold {round(x * 1000)} {round(y * 1000)} 140" for x, y in holds]
    return "\n".join(lines) + "\n"


def on_screen(offset):
    """Where a player holds a hand, to put the climber's so many metres from its body."""
    return 0.5 + offset[0] * SCALE / ASPECT, 0.5 - offset[1] * SCALE


class Player:
    """Writes down `hands` 30 times a second, and `grips` as they change."""

    def __init__(self):
        self.time = 0.0
        self.points = [(0.42, 0.8), (0.58, 0.8)]
        self.seen = [1, 1]
        self.closed = [0, 0]
        self.lines = []
        self.grip(LEFT, False)

    def say(self, port, records):
        self.lines.append({"t": round(self.time, 6), "port": port, "records": records})

    def glide(self, seconds, left=None, right=None):
        """Moves the hands evenly to points on the screen."""
        starts = list(self.points)
        ends = [left or starts[LEFT], right or starts[RIGHT]]
        frames = max(1, round(seconds / FRAME_SECONDS))
        for frame in range(1, frames + 1):
            self.time += FRAME_SECONDS
            self.points = [
                tuple(a + (b - a) * frame / frames for a, b in zip(start, end)) for start, end in zip(starts, ends)
            ]
            self.say(
                "hands",
                [{"hand": hand, "seen": self.seen[hand], "x": x, "y": y} for hand, (x, y) in enumerate(self.points)],
            )

    def wait(self, seconds):
        self.glide(seconds)

    def move(self, hand, point, seconds=0.4):
        self.glide(seconds, *((point, None) if hand == LEFT else (None, point)))

    def grip(self, hand, closed):
        self.closed[hand] = int(closed)
        self.say("grips", [{"hand": each, "closed": self.closed[each], "flex": self.closed[each]} for each in (0, 1)])

    def join(self):
        self.wait(0.2)
        self.glide(0.3, (0.42, 0.15), (0.58, 0.15))
        self.wait(0.8)

    def climb(self, holds, height, pause=0.2, seconds=0.6):
        """Climbs a ladder(). After each move it pauses, closes, pauses, and opens the other hand."""
        anchor = None
        for index, hold in enumerate([*holds, (-holds[-1][0], height)]):
            hand = index % 2
            body = (0, max(STANDING, (anchor[1] + hold[1]) / 2) if anchor else STANDING)
            points = [None, None]
            points[hand] = on_screen((hold[0] - body[0], hold[1] - body[1]))
            if anchor:
                points[1 - hand] = on_screen((anchor[0] - body[0], anchor[1] - body[1]))
            self.glide(seconds, *points)
            self.wait(pause)
            self.grip(hand, True)
            self.wait(pause)
            self.grip(1 - hand, False)
            anchor = hold

    def script(self, *ports):
        """JSON Lines of the given ports, or of both."""
        return "".join(json.dumps(line) + "\n" for line in self.lines if not ports or line["port"] in ports)
