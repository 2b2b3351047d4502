"""The man pages and the bash completion agree with the programs themselves."""

import os
import pty
import re
import select
import shutil
import subprocess

import harness

COMPLETION = harness.SOURCE / "completion" / "playfield.bash"
FLAG = r"--[a-z]+(?:-[a-z]+)*"


class Help(harness.Case):
    def help(self, program="playfield"):
        path = harness.BUILD / "bin" / program
        if not path.exists():
            self.skipTest(f"{program} was left out of this build")
        return subprocess.run([path, "--help"], env=self.env, capture_output=True, text=True, check=True).stdout

    def rows(self, heading):
        """The first words of the rows under a heading of --help."""
        block = re.search(rf"(?m)^{heading}.*\n((?:  .*\n)+)", self.help())[1]
        return re.findall(r"(?m)^  (\S+)", block)

    def orders(self):
        return re.split(", | or ", re.search(r"(?m)^  ctl .*: (.*)", self.help())[1])


class ManPages(Help):
    def entries(self, program, section):
        """The commands and long flags that have a paragraph of their own."""
        text = (harness.SOURCE / "man" / f"{program}.1").read_text().replace("\\-", "-")
        text = re.search(rf"(?ms)^\.SH {section}\n(.*?)^\.SH", text)[1]
        return re.findall(r'(?m)^\.TP\n\.B[IR]? (?:-\w ", " )?(\S+)', text)

    def test_playfield(self):
        self.assertCountEqual(self.entries("playfield", "COMMANDS"), self.rows("Commands"))
        self.assertCountEqual(self.entries("playfield", "FLAGS"), self.rows("Flags"))
        self.assertCountEqual(self.entries("playfield", "ORDERS"), self.orders())

    def test_playfield_marker(self):
        usage = self.help("playfield-marker")
        commands = set(re.findall(r"(?m)^  playfield-marker (\w+)", usage))
        self.assertCountEqual(self.entries("playfield-marker", "COMMANDS"), commands)
        flags = {*re.findall(FLAG, usage), "--output", "--help", "--version"}
        self.assertCountEqual(self.entries("playfield-marker", "FLAGS"), flags)

    def test_playfield_map(self):
        flags = {*re.findall(FLAG, self.help("playfield-map")), "--help", "--version"}
        self.assertCountEqual(self.entries("playfield-map", "FLAGS"), flags)


class Completion(Help):
    """Types into a real bash, so that the words are split as they are for a user."""

    def setUp(self):
        super().setUp()
        self.start_bash(harness.PLAYFIELD.parent, COMPLETION)

    def start_bash(self, programs, completion):
        # Tab puts all the completions on the line, and Ctrl-T prints the line and clears it.
        startup = self.write(
            "startup/bashrc",
            f"""
            PS1= HISTFILE=
            set -u
            source "{completion}"
            bind 'TAB: insert-completions'
            bind -x '"\\C-t": printf "<%s>\\n" "$READLINE_LINE"; READLINE_LINE='
            """,
        )
        self.terminal, other_end = pty.openpty()
        env = self.env | {"PATH": f"{programs}:{self.env['PATH']}", "TERM": "dumb", "INPUTRC": os.devnull}
        streams = dict(stdin=other_end, stdout=other_end, stderr=other_end)
        command = ["bash", "--rcfile", startup, "-i"]
        bash = subprocess.Popen(command, cwd=self.folder, env=env, start_new_session=True, **streams)
        os.close(other_end)
        self.addCleanup(os.close, self.terminal)
        self.addCleanup(bash.wait)
        self.addCleanup(bash.kill)
        self.type("")

    def type(self, keys):
        """The line that those keys leave."""
        os.write(self.terminal, f"{keys}\x14".encode())
        shown = ""
        while not (line := re.search(r"<(.*)>\r\n", shown)):
            self.assertTrue(select.select([self.terminal], [], [], 60)[0], shown)
            shown += os.read(self.terminal, 65536).decode()
        self.assertNotIn(COMPLETION.name, shown)
        return line[1]

    def offers(self, text):
        typed = f"playfield {text}"
        line = self.type(f"{typed}\t")
        kept = re.match(r".*[ =]", typed)[0]
        return [] if line == typed else re.findall(r"(?:\\.|\S)+", line.removeprefix(kept))

    def test_commands_and_orders(self):
        self.assertCountEqual(self.offers(""), self.rows("Commands"))
        self.assertCountEqual(self.offers("re"), ["reference", "replay"])
        self.assertCountEqual(self.offers("ctl "), self.orders())
        self.assertCountEqual(self.offers("ctl --to kart --json st"), ["status", "stop"])
        self.assertCountEqual(self.offers("new "), ["game", "output", "sensor"])
        self.assertEqual(self.offers("ctl stop "), [])

    def test_each_command_gets_the_flags_that_it_takes(self):
        flags = self.rows("Flags")
        for command in (name for name in self.rows("Commands") if not name.startswith("-")):
            # An empty value is always refused, so nothing runs.
            refusals = {flag: self.playfield(command, f"{flag}=", status=2).stderr for flag in flags}
            taken = [flag for flag in flags if "has no flag" not in refusals[flag]]
            self.assertCountEqual(self.offers(f"{command} -"), [*taken, "--help"], command)

    def test_a_flags_value_is_not_taken_for_the_profile(self):
        for flag, value in re.findall(rf"(?m)^  ({FLAG}) (\S*)", self.help().partition("\nFlags")[2]):
            self.assertEqual(self.offers(f"run {flag} {value} kar"), ["kart"], flag)
        self.assertEqual(self.offers("run --set=camera.source=rtsp://a:1 kar"), ["kart"])
        self.assertEqual(self.offers("run --seconds kar"), [])
        self.assertEqual(self.offers("run kart kar"), [])

    def test_profiles(self):
        folder = harness.SOURCE / "profiles"
        shipped = [str(path.relative_to(folder).with_suffix("")) for path in folder.rglob("*.ini")]
        self.write("my hall.ini", "")
        self.write("notes.txt", "")
        for command in "run", "check", "calibrate":
            self.assertCountEqual(self.offers(f"{command} "), [*shipped, "my\\ hall.ini", "startup"])
        self.assertEqual(self.offers("run site/table-racer-"), ["site/table-racer-tuio"])

    def test_profiles_of_an_installation_with_another_layout(self):
        programs = self.folder / "programs"
        programs.mkdir()
        self.write("my data/playfield/profiles/hall.ini", "")
        completion = self.write("my data/bash-completion/completions/playfield.bash", COMPLETION.read_bytes())
        shutil.copy(harness.PLAYFIELD, programs)
        self.start_bash(programs, completion)
        self.assertEqual(self.offers("run h"), ["hall"])

    def test_files_and_plugins(self):
        for name in "a.jsonl", "a.png", "a.so":
            self.write(name, "")
        everything = ["a.jsonl", "a.png", "a.so"]
        for text in "replay a", "run kart --expect a", "run kart --record=a", "run kart --mock pads=a":
            self.assertEqual(self.offers(text), everything, text)
        for text in "run kart --screenshot a", "run kart --screenshot=a", "ctl screenshot a":
            self.assertEqual(self.offers(text), ["a.png"], text)
        self.assertEqual(self.offers("run kart --mock a"), [])
        self.assertEqual(self.offers("validate a"), ["a.so"])
        self.assertEqual(self.offers("plugins obs"), ["obstacles"])


if __name__ == "__main__":
    harness.main()
