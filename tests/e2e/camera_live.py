"""The camera on sources that are absent, stall and return. Every server is the test's own."""

import io
import os
import socket
import threading
import time

from PIL import Image

import harness
from media import I420, MediaCase, pattern

HEADER = b"HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=frame\r\n\r\n"


class Webcam:
    """Serves MJPEG over HTTP on loopback. Until listen(), its port refuses connections."""

    def __init__(self):
        self.server = socket.socket()
        self.server.bind(("127.0.0.1", 0))
        self.uri = f"http://127.0.0.1:{self.server.getsockname()[1]}/video"
        self.mode = "send"  # or "stall", or "hang up"
        self.grey = 50
        self.connections = 0

    def listen(self):
        self.server.listen()
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        while True:
            try:
                client, _ = self.server.accept()
            except OSError:
                return
            self.connections += 1
            threading.Thread(target=self.serve, args=[client], daemon=True).start()

    def part(self):
        picture = io.BytesIO()
        Image.new("L", (64, 48), self.grey).save(picture, "JPEG")
        head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {picture.tell()}\r\n\r\n"
        return head.encode() + picture.getvalue() + b"\r\n"

    def serve(self, client):
        with client:
            try:
                if self.mode == "send":
                    client.recv(4096)
                    client.sendall(HEADER)
                while self.mode == "send":
                    client.sendall(self.part())
                    time.sleep(0.02)
                while self.mode == "stall" and client.recv(4096):
                    pass
            except OSError:
                pass

    def close(self):
        self.mode = "hang up"
        self.server.close()


class Live(MediaCase):
    def webcam(self):
        webcam = Webcam()
        self.addCleanup(webcam.close)
        return webcam

    def watch(self, **options):
        return self.launch("run", self.profile(**options), "--tap", "probe.facts")

    def wait_for_grey(self, run, grey):
        def shows_it():
            return any(abs(m["records"][0]["first_byte"] - grey) < 3 for m in run.messages()[-1:])

        self.wait_for(shows_it, f"a frame of grey {grey}")

    def wait_for_news(self, run, text):
        seen = len(run.log())
        return lambda: self.wait_for(lambda: text in run.log()[seen:], text)

    def test_a_stream_that_is_late_stalls_and_hangs_up_comes_back(self):
        webcam = self.webcam()
        run = self.watch(source=webcam.uri.replace("//", "//staff:secret@"), timeout_seconds=0.5)
        self.wait_for(lambda: f"no video from {webcam.uri}" in run.log(), "the refusal")
        webcam.listen()
        self.wait_for_grey(run, 50)
        for trouble, text, grey in (("stall", "no frames", 100), ("hang up", "no video", 150)):
            told = self.wait_for_news(run, text)
            webcam.mode = trouble
            told()
            webcam.grey, webcam.mode = grey, "send"
            self.wait_for_grey(run, grey)
        self.assertEqual(run.stop(), 0, run.log())
        self.assertNotIn("secret", run.log())
        times = [message["t"] for message in run.messages()]
        self.assertEqual(times, sorted(set(times)))

    def test_check_opens_nothing(self):
        webcam = self.webcam()
        webcam.listen()
        port = webcam.server.getsockname()[1]
        self.playfield("check", self.profile(source=webcam.uri))
        self.playfield("check", self.profile(pipeline=f"tcpclientsrc host=127.0.0.1 port={port}"))
        self.playfield("check", self.profile(source="/dev/v4l/by-id/no-such-camera"))
        self.assertEqual(webcam.connections, 0)

    def test_an_absent_device_is_waited_for(self):
        self.assertEqual(self.play(20, source="/dev/v4l/by-id/no-such-camera"), [])
        self.assertEqual(self.log.count("not plugged in"), 1, self.log)
        self.assertEqual(self.play(1, source="/dev/null"), [])
        self.assertIn("no video from /dev/null", self.log)

    def test_a_webcam_is_asked_for_a_mode_and_opened_again(self):
        fake = "[fake]\nplugin = fake_webcam"
        frames = self.play(0.7, more=fake, source="/dev/null", size="64x48", fps=20, exposure_ms=5)
        self.assert_times(frames, [0, 0.05, 0.1, 0.35, 0.4, 0.45])
        self.assertEqual((frames[-1]["format"], frames[-1]["width"]), (I420, 64))
        self.assertIn("check the camera's cable", self.log)

    def test_retries_back_off(self):
        webcam = self.webcam()
        webcam.mode = "hang up"
        webcam.listen()
        port = webcam.server.getsockname()[1]
        self.play(20, pipeline=f"tcpclientsrc host=127.0.0.1 port={port} ! jpegdec")
        self.assertEqual(webcam.connections, 22)  # at 0, 0.25, 0.75, then every second

    def test_failed_attempts_leak_nothing(self):
        self.assert_flat(self.profile(pipeline="filesrc location=absent ! jpegdec"))

    def test_failed_attempts_at_a_device_leak_nothing(self):
        """The real v4l2src opens the node, and finds that it is no camera."""
        self.assert_flat(self.profile(source="/dev/null"))

    def assert_flat(self, profile):
        run = self.launch("run", profile, "--fast", "--tap", "probe.facts", "--verbose")

        def usage_after(attempts):
            self.wait_for(lambda: run.log().count(": opening ") > attempts, "attempts")
            process = f"/proc/{run.process.pid}"
            with open(f"{process}/statm") as statm:
                resident = int(statm.read().split()[1]) * os.sysconf("SC_PAGESIZE")
            return len(os.listdir(f"{process}/fd")), len(os.listdir(f"{process}/task")), resident

        before, after = usage_after(200), usage_after(2200)
        self.assertEqual(run.stop(), 0)
        self.assertLess(after[0] - before[0], 20)
        self.assertLess(after[1] - before[1], 10)
        if not harness.SANITIZED:  # where freed memory is held back, and leaks fail the exit
            self.assertLess(after[2] - before[2], 2_000_000)

    def test_a_source_that_hangs_does_not_hold_up_the_stop(self):
        os.mkfifo(self.folder / "pipe")
        in_opening = "filesrc location=pipe"
        in_streaming = pattern(9) + " ! identity sleep-time=1000000000"
        for description in (in_opening, in_streaming):
            for clock in ([], ["--fast"]):
                profile = self.profile(pipeline=description)
                run = self.launch("run", profile, "--tap", "probe.facts", "--verbose", *clock)
                self.wait_for(lambda: "opening the pipeline" in run.log(), "the start")
                time.sleep(0.3)
                self.assertEqual(run.stop(), 0, run.log())

    def test_a_live_pipeline_is_stamped_by_the_run(self):
        run = self.watch(pipeline=pattern(-1, rate=50, options="is-live=true"), size="32x24")
        self.wait_for(lambda: len(run.messages()) > 10, "frames")
        self.assertEqual(run.stop(), 0)
        times = [message["t"] for message in run.messages()]
        self.assertEqual(times, sorted(set(times)))
        self.assertEqual(run.messages()[0]["records"][0]["width"], 32)


harness.main()
