"""What the tests of sound share: profiles, and measures of stereo frames in -1..1."""

import wave

import numpy

RATE = 48000
JUKEBOX = """
    [game]
    plugin = jukebox

    [speakers]
    plugin = audio
    sound = game.sound
"""
# With these, the game plays for a second, a silent one for the next, and so on.
IN_TURN = {"game.next": "quiet", "quiet.plugin": "jukebox", "quiet.from": 100, "quiet.next": "game"}
TONE_PEAK = 0.5 * 0.5**0.5


def settings(options):
    """A key with no dot is an option of the speakers."""
    keys = {key if "." in key else f"speakers.{key}": value for key, value in options.items()}
    return [word for key, value in keys.items() for word in ("--set", f"{key}={value}")]


def from_bytes(raw):
    return numpy.frombuffer(raw[: len(raw) // 4 * 4], "<i2").reshape(-1, 2) / 32768


def read_wav(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (2, 2, RATE)
        raw = file.readframes(file.getnframes())
        assert len(raw) == 4 * file.getnframes(), "the header promises more than there is"
        return from_bytes(raw)


def span(frames, start, end):
    return frames[round(start * RATE) : round(end * RATE)]


def level(frames):
    return float(numpy.sqrt(numpy.mean(frames**2)))


def pitch(values):
    spectrum = numpy.abs(numpy.fft.rfft(values * numpy.hanning(len(values)), 4 * RATE))
    return int(spectrum.argmax()) / 4


def hiss(frames):
    """The peak of what lies near half the rate, where only a click or a cut wave has anything.

    A jump of height h gives 0.1 h, and a tone under 8 kHz less than 0.00002 of its own height.
    """
    return float(numpy.abs(numpy.diff(frames, 16, axis=0)).max() / 2**16)
