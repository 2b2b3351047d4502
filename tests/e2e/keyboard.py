"""The keyboard sensor, on scripted keys."""

import math

import harness

A, B, START = 1 << 0, 1 << 1, 1 << 6
X, Y, SHOULDER = 1 << 2, 1 << 3, 1 << 9
REST = (0, 0, 0)


class Keyboard(harness.Case):
    def profile(self, steps, bindings="", other_steps="none"):
        return self.write(
            "test.ini",
            f"[one]\nplugin = key_script\nsteps = {steps}\n"
            f"[two]\nplugin = key_script\nsteps = {other_steps}\n"
            f"[keyboard]\nplugin = keyboard\nkeys = one.keys, two.keys\n{bindings}\n",
        )

    def states(self, *arguments):
        """For each message, each seat's (x, y, buttons)."""
        messages = self.tap(self.profile(*arguments), "keyboard.pads", "--seconds", 2)
        for message in messages:
            seats = [(pad["seat"], pad["connected"]) for pad in message["records"]]
            self.assertEqual(seats, [(0, 1), (1, 1)])
        return [[(*pad["axes"][:2], pad["buttons"]) for pad in m["records"]] for m in messages]

    def test_the_default_keys(self):
        controls = [(0, -1, 0), (0, 1, 0), (-1, 0, 0), (1, 0, 0)]
        controls += [(0, 0, button) for button in (A, B, X, Y, SHOULDER, START)]
        first = self.states("up, down, left, right, space, right-shift, m, n, b, enter")
        self.assertEqual(first, [[control, REST] for control in [REST, *controls]])
        second = self.states("w, s, a, d, e, q, f, r, c, tab")
        self.assertEqual(second, [[REST, control] for control in [REST, *controls]])

    def test_diagonals_have_length_one_and_opposites_cancel(self):
        _, diagonal, opposite = self.states("up+right+s+a, left+right+down")
        self.assertAlmostEqual(math.hypot(*diagonal[0][:2]), 1, places=6)
        self.assertEqual(diagonal[0][:2], (-diagonal[1][0], -diagonal[1][1]))
        self.assertGreater(diagonal[0][0], 0)
        self.assertEqual(opposite, [(0, 1, 0), REST])

    def test_only_changes_are_sent(self):
        self.assertEqual(len(self.states("up, up+z, up+mystery, none")), 3)

    def test_one_source_does_not_release_the_keys_of_another(self):
        states = self.states("up", "", "none, w, none")
        self.assertEqual(states[-2:], [[(0, -1, 0), (0, -1, 0)], [(0, -1, 0), REST]])

    def test_a_bound_key_loses_its_default_job(self):
        states = self.states("space, e, f12, up, i", "seat1-a = Space, F12\nseat0-up = i")
        pressed, idle = [REST, (0, 0, A)], [REST, REST]
        self.assertEqual(states, [idle, pressed, idle, pressed, idle, [(0, -1, 0), REST]])

    def test_an_unknown_key_is_refused(self):
        log = self.playfield("check", self.profile("up", "seat0-b = x, return"), status=2).stderr
        self.assertRegex(log, r'test.ini:10:.*"return".*enter')


harness.main()
