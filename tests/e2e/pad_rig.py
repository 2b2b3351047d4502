"""Drives the test plugin virtual_pads."""

import os

import harness

SECTION = "[rig]\nplugin = virtual_pads\ncommands = commands\npads = gamepads.pads\n"


class Rig:
    def __init__(self, case):
        os.mkfifo(case.folder / "commands")
        self.pipe = os.open(case.folder / "commands", os.O_RDWR)
        case.addCleanup(os.close, self.pipe)
        # Real pads of the machine that runs the tests must take no seat.
        case.env["SDL_JOYSTICK_HIDAPI"] = "0"
        case.env["SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"] = "0x0000/0x0000"

    def do(self, *commands):
        os.write(self.pipe, "".join(f"{command}\n" for command in commands).encode())


class Sockets:
    """A made-up /sys and /dev, through tests/plugins/fake_sockets.c. Pads are counted as they are attached."""

    def __init__(self, case):
        case.need_plugins("gamepad")
        self.case = case
        self.count = 0
        # LD_PRELOAD cannot hold a space, which the build folder's path may have.
        (case.folder / "preload.so").symlink_to(harness.TEST_PLUGINS / "fake_sockets.so")
        case.env["LD_PRELOAD"] = str(case.folder / "preload.so")
        case.env["ASAN_OPTIONS"] += ":verify_asan_link_order=0"
        case.env["FAKE_ROOT"] = str(case.folder)

    def next_pad(self, place, serial=""):
        """As the kernel writes it. Odd pads are read through hidraw, and even ones through evdev."""
        if self.count % 2:
            folder, text = "hidraw/hidraw", f"HID_NAME=Test pad\nHID_PHYS={place}\nHID_UNIQ={serial}\n"
        else:
            folder, text = "input/event", f'NAME="Test pad"\nPHYS="{place}"\nUNIQ="{serial}"\nPROP=0\n'
        self.case.write(f"sys/class/{folder}{self.count}/device/uevent", text)
        self.count += 1

    def at_the_start(self, *pads):
        """Each is the arguments of next_pad. The nth holds the button n."""
        self.count = 0
        for pad in pads:
            self.next_pad(*pad)
        self.case.env["FAKE_PADS"] = str(len(pads))


def port(socket):
    return f"usb-0000:00:14.0-{socket}"


def in_socket(socket, serial="", part=0):
    return f"{port(socket)}/input{part}", serial
