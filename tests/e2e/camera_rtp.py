"""A camera in a second process, over RTP on loopback, with the commands of docs/camera.md."""

import re
import socket
import subprocess
from pathlib import Path

import harness
from media import MediaCase

MANUAL = (harness.SOURCE / "docs" / "camera.md").read_text().replace("\\\n", "")
RECEIVER = re.search(r"pipeline = (udpsrc .*)", MANUAL)[1]
SENDER = re.search(r"gst-launch-1.0 videotestsrc .*udpsink .*", MANUAL)[0]


def free_port():
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def bound_addresses(port):
    lines = Path("/proc/net/udp").read_text().splitlines()[1:]
    places = [line.split()[1].split(":") for line in lines]
    return {socket.inet_ntoa(bytes.fromhex(ip)[::-1]) for ip, each in places if int(each, 16) == port}


class Rtp(MediaCase):
    def send(self, port, width):
        command = SENDER.replace("5004", str(port)).replace("width=1280,height=720", f"width={width},height=48")
        sender = subprocess.Popen(command.split(), env=self.env, stdout=subprocess.DEVNULL)
        self.addCleanup(sender.wait)
        self.addCleanup(sender.kill)
        return sender

    def test_the_sender_starts_late_is_killed_and_starts_again(self):
        port = free_port()
        profile = self.profile(pipeline=RECEIVER.replace("5004", str(port)), timeout_seconds=0.5)
        running = self.launch("run", profile, "--tap", "probe.facts")
        self.assertEqual(self.wait_for(lambda: bound_addresses(port), "the socket"), {"127.0.0.1"})

        def is_waiting():
            return "(it sends no frames); check the sender" in running.log().splitlines()[-1]

        def frames_of(width):
            return sum(each["records"][0]["width"] == width for each in running.messages())

        self.wait_for(running.log, "a status")
        for width in 64, 96:
            self.wait_for(is_waiting, "the status to say that nothing comes")
            sender = self.send(port, width)
            self.wait_for(lambda: frames_of(width) >= 5, "frames")
            self.wait_for(lambda: not is_waiting(), "the status to clear")
            sender.kill()
        self.assertEqual(running.stop(), 0)
        times = [message["t"] for message in running.messages()]
        self.assertEqual(times, sorted(set(times)))


harness.main()
