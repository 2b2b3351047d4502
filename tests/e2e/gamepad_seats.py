"""Which pad gets which seat: SDL's virtual joysticks, in made-up USB sockets."""

import itertools

import harness
import pad_rig
from pad_rig import in_socket, port

# In the order of the ports, which is not that of their texts.
SOCKETS = "1", "2.1", "2.10", "10"


class Seats(harness.Case):
    def setUp(self):
        super().setUp()
        self.rig = pad_rig.Rig(self)
        self.sockets = pad_rig.Sockets(self)

    def begin(self, seats=(), more=pad_rig.SECTION, *flags):
        option = f"seats = {', '.join(seats)}\n" if seats else ""
        profile = self.write("test.ini", f"[gamepads]\nplugin = gamepad\n{option}{more}")
        self.running = self.launch("run", profile, "--tap", "gamepads.pads", *flags)

    def plug(self, pad, place):
        """The pad holds the button of its number."""
        self.sockets.next_pad(*place)
        self.rig.do(f"attach {pad}", f"button {pad} {pad} 1")

    def tapped(self, port):
        return [message["records"] for message in self.running.messages() if message["port"] == port]

    def expect(self, *pads):
        """Waits until each seat has the pad of that number, or None."""
        wanted = [(seat, 0, 0) if pad is None else (seat, 1, 1 << pad) for seat, pad in enumerate(pads)]

        def holds():
            last = self.tapped("gamepads.pads")[-1:] or [[]]
            return [(pad["seat"], pad["connected"], pad["buttons"]) for pad in last[0]] == wanted

        self.wait_for(holds, f"the pads {pads}")

    def expect_last_log(self, text):
        self.wait_for(lambda: text in "".join(self.running.log().splitlines()[-1:]), text)

    def test_four_identical_sticks_in_all_24_orders(self):
        for order in itertools.permutations(SOCKETS):
            self.sockets.at_the_start(*(in_socket(socket, "0001") for socket in order))
            self.begin(more="")
            self.expect(*map(order.index, SOCKETS))
            self.running.kill()

    def test_named_sticks_that_come_late_in_all_24_orders(self):
        named = SOCKETS[::-1]
        for order in itertools.permutations(range(4)):
            self.sockets.count = 0
            self.begin(map(port, named))
            for pad in order:
                self.plug(pad, in_socket(named[pad]))
                self.wait_for(lambda: f"{port(named[pad])} takes seat {pad}" in self.running.log(), "its seat")
            self.expect(0, 1, 2, 3)
            self.running.kill()

    def test_pads_that_return_in_another_order_get_their_seats_back(self):
        self.begin()
        self.plug(0, in_socket(5))
        self.expect(0)
        self.plug(1, in_socket(3))
        self.expect(0, 1)
        self.rig.do("detach 0", "detach 1")
        self.expect(None, None)
        self.plug(1, in_socket(3))
        self.expect(None, 1)
        self.plug(2, in_socket(7))
        self.expect(2, 1)
        self.assertEqual(self.running.stop(), 0)

    def test_a_spare_stands_in_until_the_named_pad_returns(self):
        self.begin(["AB:01", "any", port(4)])
        self.expect_last_log("waiting: the pad of seat 0 (AB:01) is missing; plug it in")
        self.plug(0, in_socket(4))
        self.expect(None, None, 0)
        self.plug(1, in_socket(1, "spare"))
        self.expect(1, None, 0)
        self.expect_last_log("is missing, and another stands in")
        self.plug(2, ("00:1a:7d:da:71:13", "ab:01"))
        self.expect(2, 1, 0)
        self.expect_last_log("gamepads: pads plugged in: 3")
        self.rig.do("detach 0")
        self.expect_last_log(f"waiting: the pad of seat 2 ({port(4)}) is missing")
        self.plug(3, in_socket(4, "another make"))
        self.expect(2, 1, 3)
        self.expect_last_log("gamepads: pads plugged in: 3")
        self.assertEqual(self.running.stop(), 0)

    def test_two_sticks_of_one_usb_device(self):
        self.sockets.at_the_start(in_socket(2, part=1), in_socket(1), in_socket(2, part=0))
        self.begin([port(2), port(2), port(1)], "")
        self.expect(2, 0, 1)

    def test_a_pad_that_does_not_open_is_tried_again(self):
        refusal = self.write("refuse", "")
        self.sockets.at_the_start(in_socket(1))
        self.begin(more="")
        self.expect_last_log('waiting: "Test pad" does not open')
        refusal.unlink()
        self.expect(0)
        self.expect_last_log("gamepads: pads plugged in: 1")

    def test_a_bot_drives_until_a_replacement_comes(self):
        game = "[game]\nplugin = racer\npads = gamepads.pads\nidle-seconds = 600\n"
        self.begin((), pad_rig.SECTION + game, "--tap", "game.events")

        def expect_events(*wanted):
            def seen():
                events = itertools.chain(*self.tapped("game.events"))
                return [(each["kind"], each["player"]) for each in events if each["kind"] in ("join", "leave")]

            self.wait_for(lambda: seen() == [(kind, 0) for kind in wanted], wanted)

        self.plug(0, in_socket(1))
        expect_events("join")
        self.rig.do("detach 0")
        expect_events("join", "leave")
        self.plug(1, in_socket(2))
        expect_events("join", "leave", "join")

    def test_bad_names(self):
        for seats, words in ("/dev/input/js0", "no USB port"), ("x" * 200, "no USB port"), ("any," * 17, "at most 16"):
            profile = self.write("test.ini", f"[gamepads]\nplugin = gamepad\nseats = {seats}\n")
            self.assertRegex(self.playfield("check", profile, status=2).stderr, f"test.ini:3: .*{words}")


harness.main()
