"""OSC and TUIO by the specifications, with none of liblo, and UDP ports on loopback."""

import json
import socket
import struct
from pathlib import Path

from harness import Case

LOOPBACK = "127.0.0.1"
PACKING = {"i": ">i", "f": ">f", "h": ">q", "d": ">d"}


def udp_socket(case):
    opened = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    case.addCleanup(opened.close)
    return opened


def listener(case, port=0):
    opened = udp_socket(case)
    opened.bind((LOOPBACK, port))
    opened.settimeout(60)
    return opened


def free_port():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]


def bound_addresses(port):
    """The IPv4 addresses on which something listens to this UDP port."""
    places = [line.split()[1].split(":") for line in Path("/proc/net/udp").read_text().splitlines()[1:]]
    return [socket.inet_ntoa(struct.pack("=I", int(host, 16))) for host, at in places if int(at, 16) == port]


def padded(text):
    return text.encode() + b"\0" * (4 - len(text.encode()) % 4)


def message(path, *arguments):
    types = "".join({str: "s", int: "i", float: "f"}[type(each)] for each in arguments)
    data = [padded(each) if kind == "s" else struct.pack(PACKING[kind], each) for kind, each in zip(types, arguments)]
    return padded(path) + padded("," + types) + b"".join(data)


def bundle(*elements):
    return b"#bundle\0" + struct.pack(">q", 1) + b"".join(struct.pack(">i", len(each)) + each for each in elements)


def frame(profile, number, alive, *sets, source=None):
    path = f"/tuio/2D{profile}"
    return bundle(
        *([message(path, "source", source)] if source else []),
        message(path, "alive", *alive),
        *(message(path, "set", *each) for each in sets),
        message(path, "fseq", number),
    )


def cursor(session, x, y):
    return (session, x, y, *[0.0] * 3)


def tangible(session, symbol, x, y, angle=0.0):
    return (session, symbol, x, y, angle, *[0.0] * 5)


def blob(session, x, y, width=0.05, height=0.05, angle=0.0, fill=1.0):
    return (session, x, y, angle, width, height, width * height * fill, *[0.0] * 5)


def take_text(data):
    text = data[: data.index(0)].decode()
    return text, data[len(padded(text)) :]


def decode(data):
    """The messages of a datagram, each as its address and its arguments."""
    if data.startswith(b"#bundle\0"):
        messages, data = [], data[16:]
        while data:
            (size,) = struct.unpack(">i", data[:4])
            messages += decode(data[4 : 4 + size])
            data = data[4 + size :]
        return messages
    path, data = take_text(data)
    types, data = take_text(data)
    decoded = [path]
    for kind in types[1:]:
        if kind == "s":
            value, data = take_text(data)
        else:
            (value,) = struct.unpack_from(PACKING[kind], data)
            data = data[struct.calcsize(PACKING[kind]) :]
        decoded.append(value)
    assert not data
    return [decoded]


class OscCase(Case):
    def setUp(self):
        super().setUp()
        self.need_plugins("osc", "tuio")

    def wait_for_port(self, port):
        return self.wait_for(lambda: bound_addresses(port), f"a listener on port {port}")

    def wait_for_log(self, running, text):
        self.wait_for(lambda: text in running.log(), f"'{text}' in the log")

    def stop_and_report(self, running):
        self.assertEqual(running.stop(), 0, running.log())
        return json.loads((self.folder / "report.json").read_text())

    def assert_close(self, values, goals, delta=1e-4):
        self.assertEqual(len(values), len(goals), values)
        for value, goal in zip(values, goals):
            self.assertAlmostEqual(value, goal, delta=delta, msg=f"{values} is not {goals}")
