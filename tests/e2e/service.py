"""The systemd units. No systemd runs them here: the test starts what each one says, in folders of its own."""

import os
import re
import shlex
import shutil
import subprocess

import numpy as np

import harness
from calibrate_case import MARKS, PROFILE, TABLE_MM, Installer, centroid
from listening import JUKEBOX
from obstacles_tools import points

UNITS = harness.BUILD / "systemd"
GAME, CALIBRATION = "playfield@.service", "playfield-calibrate@.service"
DISPLAY, SOUND = "playfield-display.service", "playfield-sound.service"
PROGRAMS = {"playfield": harness.PLAYFIELD, "start-display": harness.SOURCE / "systemd" / "start-display"}


class Service(harness.Case):
    def need(self, *programs):
        for program in programs:
            if not shutil.which(program):
                self.skipTest(f"{program} is not installed")

    def values(self, unit, key):
        """The words of all the lines with that key, for the instance `hall`."""
        text = (UNITS / unit).read_text().replace("\\\n", " ").replace("%i", "hall")
        for specifier, folder in ("%S", "state"), ("%C", "cache"), ("%t", "run"):
            text = text.replace(specifier, str(self.folder / folder))
        return [word for line in re.findall(f"^{key}=(.*)", text, re.MULTILINE) for word in shlex.split(line)]

    def environment(self, unit):
        env = self.env | dict(word.split("=", 1) for word in self.values(unit, "Environment"))
        for kind, folder in ("State", "state"), ("Cache", "cache"), ("Runtime", "run"):
            for name in self.values(unit, f"{kind}Directory"):
                (self.folder / folder / name).mkdir(0o700, parents=True, exist_ok=True)
                env[f"{kind.upper()}_DIRECTORY"] = str(self.folder / folder / name)
        return env

    def command(self, unit):
        program, *arguments = (word for word in self.values(unit, "ExecStart") if word != "$FLAGS")
        return [PROGRAMS.get(os.path.basename(program), program), *arguments]

    def start(self, unit, *flags, command=None):
        working = self.folder / "".join(self.values(unit, "WorkingDirectory")).lstrip("-/")
        working.mkdir(parents=True, exist_ok=True)
        running = harness.Running([*(command or self.command(unit)), *map(str, flags)], working, self.environment(unit))
        self.addCleanup(running.stop)
        return running

    def finish(self, unit, *flags):
        running = self.start(unit, "--fast", "--headless", *flags)
        self.assertEqual(running.process.wait(harness.PATIENCE_SECONDS), 0, running.log())
        return running

    def test_systemd_analyze_verify_has_no_complaint(self):
        self.need("systemd-analyze")

        def stand_in(match):
            """It checks that each program exists, but ours are not installed yet, and the servers need not be."""
            name = os.path.basename(match[2].strip('"'))
            program = shutil.which("true") if name in ("Xorg", "pulseaudio") else PROGRAMS[name]
            return f'{match[1]}"{program}"'

        for unit in GAME, CALIBRATION, DISPLAY, SOUND:
            text = re.sub(r'(?m)^(Exec\w+=)("/[^"]+"|/\S+)', stand_in, (UNITS / unit).read_text())
            self.assertNotRegex(text, r"@\w+@")
            self.write(f"units/{unit}", text.encode())
        names = [unit.replace("@", "@hall") for unit in (GAME, CALIBRATION, DISPLAY, SOUND)]
        command = ["systemd-analyze", "verify", *(self.folder / "units" / name for name in names)]
        result = subprocess.run(command, env=self.env, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertNotIn("playfield", result.stdout + result.stderr)

    def test_the_user_is_made_with_the_units_groups(self):
        self.need("systemd-sysusers")
        command = ["systemd-sysusers", "--dry-run", f"--root={self.folder}", harness.SOURCE / "systemd/playfield.conf"]
        log = subprocess.run(command, env=self.env, capture_output=True, text=True, check=True).stderr
        self.assertEqual(re.findall(r"Creating user '(\w+)'", log), self.values(GAME, "User"))
        groups = re.findall(r"Creating group '(\w+)'", log)
        self.assertCountEqual(groups, self.values(GAME, "SupplementaryGroups") + self.values(DISPLAY, "Group"))

    def test_an_instance_is_a_shipped_profile_unless_etc_has_one(self):
        self.need_plugins("vulkan", "gamepad", "audio")
        shipped = [str(word).replace("hall", "table-racer") for word in self.command(GAME)[1:]]
        flags = "--fast", "--headless", "--seconds=0.01", "--report=-"
        self.assertIn('"table"', self.playfield(*shipped, *flags, "--without=screen").stdout)
        self.write("table-racer.ini", JUKEBOX)
        self.assertNotIn('"table"', self.playfield(*shipped, *flags).stdout)

    def test_the_service_uses_the_calibration_made_at_the_table(self):
        profile = PROFILE.replace("state-dir = state", "").replace("fps = 15", "fps = 15\n    mirror = yes")
        self.write("etc/playfield/hall.ini", profile)
        self.write("etc/playfield/hand.jsonl", (installer := Installer().capture().lay(*MARKS)).script())

        def state_folder(unit):
            """--fast throws state away unless it is told where a plain run keeps it."""
            return f"--set=playfield.state-dir={self.environment(unit)['STATE_DIRECTORY']}", "--set=camera.size=480x270"

        def error_mm():
            """With the unit's own command, on the real clock."""
            flags = "--without=calibrate", "--without=hand", "--set=camera.place=coin 0.2 0.7", "--tap=table.outlines"
            running = self.start(GAME, "--headless", "--set=camera.size=480x270", *flags)
            found = self.wait_for(lambda: [line for line in running.messages() if line["records"]], "the coin")
            self.assertEqual(running.stop(), 0, running.log())
            return np.linalg.norm(centroid(points(found[-1]["records"][0]) * TABLE_MM) - TABLE_MM * (0.2, 0.7))

        self.assertGreater(error_mm(), 300)
        self.finish(CALIBRATION, *state_folder(CALIBRATION), "--seconds", installer.seconds + 0.5)
        self.assertLess(error_mm(), 5)
        self.assertEqual(self.environment(CALIBRATION), self.environment(GAME) | {"FLAGS": ""})
        self.assertEqual(self.values(CALIBRATION, "User"), self.values(GAME, "User"))

    def test_reload_reaches_the_running_game(self):
        self.write("etc/playfield/hall.ini", "[game]\nplugin = jukebox\n")
        game = self.start(GAME, "--tap=game.sound")
        self.wait_for(game.messages, "the game")
        self.write("etc/playfield/hall.ini", "[game]\nplugin = jukebox\n[probe]\nplugin = probe\n")
        self.env = self.environment(GAME)
        self.playfield(*self.values(GAME, "ExecReload")[1:])
        self.wait_for(lambda: '"probe"' in self.playfield("ctl", "status", "--json").stdout, "the new profile")

    def test_the_display_admits_the_service_and_nobody_else(self):
        self.need("Xvfb", "xauth", "xdotool")
        script, _, number, _, *options = self.command(DISPLAY)
        env = self.environment(GAME)
        self.assertEqual(env["DISPLAY"], number)
        server = self.start(DISPLAY, command=[script, "Xvfb", "-displayfd", "1", "-screen", "0", "64x64x24", *options])
        self.env["DISPLAY"] = ":" + self.wait_for(lambda: server.stdout.read_text().strip(), "the X server")
        self.assertEqual(self.xdotool("getdisplaygeometry"), "")
        self.env["XAUTHORITY"] = env["XAUTHORITY"]
        self.assertEqual(self.xdotool("getdisplaygeometry"), "64 64")
        self.assertEqual(os.stat(env["XAUTHORITY"]).st_mode & 0o777, 0o640)

    def test_sound_plays_with_no_login_session(self):
        self.need("/usr/bin/pulseaudio")
        self.need_plugins("audio")
        self.write("etc/playfield/hall.ini", JUKEBOX)
        game = self.start(GAME)
        self.wait_for(lambda: "there is no sound server" in game.log(), "the game to wait")
        # A null sink stands in for the machine's own sound cards.
        self.start(SOUND, command=[word.replace("udev-detect", "null-sink") for word in self.command(SOUND)])
        self.wait_for(lambda: "playing on 'Null Output'" in game.log(), "the sound")


harness.main()
