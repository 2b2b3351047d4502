"""The gloves plugin on a pseudo-terminal whose bytes the test writes."""

import json
import os
import random
import time

import harness
from gloves_case import END, PROFILE, GlovesCase, PlayedBoard, grips


class Link(GlovesCase):
    def connect(self, *arguments, **options):
        board = PlayedBoard(self)
        self.start(*arguments, **options)
        self.wait_for_log("is open")
        return board

    def test_silence_a_banner_and_half_a_packet(self):
        """The board resets as its port opens, and again in play. Each half is of a grip with both hands."""
        board = self.connect()
        for half in slice(0, 9), slice(9, None):
            time.sleep(0.3)
            board.number = 0
            board.send(b"Bootloader 1.1 ['$' for help]\r\n" + board.report(80, 80, flags=3)[half])
            board.hold()
            self.wait_for_grips(0, 0)
            board.hold(80, 50)
            self.wait_for_grips(1, 0)
        self.assertEqual(grips(self.running), [(), (0, 0), (1, 0), (0, 0), (1, 0)])
        self.assertEqual(self.running.log().count("is open"), 1)

    def test_ten_thousand_damaged_packets(self):
        board = self.connect("--report", "report.json")
        chance = random.Random(1)
        board.hold()
        for _ in range(1000):
            for _ in range(10):
                # One of these would be a grip, since a contact is not filtered.
                packet = bytearray(board.report(80, 80, flags=11)[1:-1])
                place = chance.randrange(1, len(packet))
                if chance.random() < 0.5:
                    packet[place] ^= chance.randrange(1, 256)
                else:
                    del packet[place:]
                board.send(END + packet + b"?" * (packet[-1:] == END))
            board.hold(reports=1)
        board.hold(50, 80)
        self.wait_for_grips(0, 1)
        self.assertEqual(self.running.stop(), 0)
        self.assertEqual(grips(self.running), [(), (0, 0), (0, 1), ()])
        figures = json.loads((self.folder / "report.json").read_text())["instances"]["gloves"]
        self.assertEqual((figures["reports"], figures["missed"]), (1020, 10000))
        self.assertGreaterEqual(figures["damaged"], 10000)

    def come_late_and_vanish(self, *arguments):
        self.start(*arguments)
        self.wait_for_log("is not there")
        for turn in (1, 2):
            board = PlayedBoard(self)
            self.wait_for_log("is open", turn)
            board.hold()
            board.hold(80, 50)
            self.wait_for_grips(1, 0)
            board.unplug()
            self.wait_for_grips()
        self.assertEqual(grips(self.running), [(), (0, 0), (1, 0)] * 2 + [()])
        self.assertEqual(self.running.stop(), 0)

    def test_comes_late_and_vanishes(self):
        self.come_late_and_vanish()

    def test_isolated(self):
        self.come_late_and_vanish("--set", "gloves.isolate=yes")

    def test_stalls_and_returns(self):
        board = self.connect("--set", "gloves.stall-seconds=0.1")

        def grip(count):
            board.hold(flags=9, reports=1)
            return grips(self.running).count((1, 0)) >= count

        self.wait_for(lambda: grip(1), "a grip")
        self.wait_for_log("has stopped reporting")
        self.wait_for_grips()
        count = grips(self.running).count((1, 0))
        self.wait_for(lambda: grip(count + 1), "a grip after the stall")

    def test_replugging_leaks_no_descriptor(self):
        self.start()
        counts = []
        for turn in range(1, 6):
            board = PlayedBoard(self)
            self.wait_for_log("is open", turn)
            board.hold()
            self.wait_for_grips(0, 0)
            counts.append(len(os.listdir(f"/proc/{self.running.process.pid}/fd")))
            board.unplug()
            self.wait_for_grips()
        self.assertLessEqual(counts[-1], counts[0])

    def test_another_version_is_named_and_not_spoken_to(self):
        board = self.connect()
        board.hold(flags=3, version=7)
        self.wait_for_log("speaks version 7 of the gloves' protocol, and this plugin version 1")
        self.assertEqual(self.running.stop(), 0)
        self.assertEqual((grips(self.running), board.commands()), ([()], []))

    def test_a_mute_port_and_a_stranger_are_named(self):
        board = self.connect("--set", "gloves.stall-seconds=0.05")
        self.wait_for_log("is silent")
        self.wait_for(lambda: board.send(b"$GPGGA,,,\r\n") or "sends no glove reports" in self.running.log(), "a name")
        self.assertEqual((grips(self.running), board.commands()), ([()], []))

    def test_a_file_is_no_port(self):
        file = self.write("port", "the user's own")
        self.start()
        self.wait_for_log("is not a serial port")
        self.assertEqual(file.read_text(), "the user's own")

    def test_a_port_has_one_reader(self):
        self.connect()
        self.start()
        self.wait_for_log("is in use")

    def test_reversed_sensor(self):
        board = self.connect("--set", "gloves.reversed=right")
        board.hold(80, 80)
        board.hold(50, 50)
        self.wait_for_log("the left glove started closed, or reads the other way round")
        self.wait_for_grips(0, 1)

    def test_the_longest_status_is_whole(self):
        board = self.connect()
        board.hold()
        board.hold(80, 80, flags=0, reports=6100)
        self.wait_for_log("hears no commands")
        self.wait_for_log("the right glove has been closed for over a minute")
        line = next(line for line in self.running.log().splitlines() if "right glove has been" in line)
        self.assertTrue(line.endswith("reversed"), line)

    def test_motors_are_told_often_and_stopped_at_the_end(self):
        profile = self.haptics_profile((0, [(1, [1, 0.2, 0, 7], 600), (2, [1, 1, 1, 1], 600)]))
        board = self.connect(profile=profile)
        board.hold()
        wanted = [0, 0, 0, 0, 255, 51, 0, 255]
        self.wait_for(lambda: [levels for _, levels in board.commands()].count(wanted) >= 3, "reminders")
        self.assertEqual(self.running.stop(), 0)
        numbers, levels = zip(*self.wait_for(lambda: not any(board.commands()[-1][1]) and board.commands(), "a stop"))
        self.assertEqual(list(numbers), [(index + 1) % 256 for index in range(len(numbers))])
        self.assertEqual(levels[-2], wanted)

    def test_fast_opens_no_device(self):
        board = PlayedBoard(self)
        board.hold(flags=3)
        messages = self.tap(self.write("gloves.ini", PROFILE), "gloves.grips", "--seconds", 5)
        self.assertEqual([message["records"] for message in messages], [[]])
        os.set_blocking(board.slave, False)
        self.assertGreaterEqual(len(os.read(board.slave, 4096)), 140)


harness.main()
