"""debian/ agrees with the rest of the source. `make install-trial` builds and installs the packages."""

import re

import harness


def read(name):
    return (harness.SOURCE / name).read_text()


class Packaging(harness.Case):
    def test_the_changelog_has_the_programs_version(self):
        version = re.match(r"playfield \((.*)\)", read("debian/changelog"))[1]
        self.assertEqual(self.playfield("--version").stdout.split()[1], version)

    def test_the_packages_depend_on_all_that_play_installs(self):
        wanted = set(" ".join(re.findall(r"(?m)^play +(.*)", read("packages.txt"))).split())
        with_debhelper = {"gcc", "g++", "libc6-dev", "make", "autoconf", "automake", "libtool"}
        source, _, plugins, _ = read("debian/control").split("\n\n")
        to_build = set(re.findall(r"(?m)^ (\S+),$", source)) - {"dh-sequence-installsysusers"}
        to_run = set(re.split(r"[\s,]+", plugins.partition("Suggests:")[0]))
        self.assertEqual(wanted - with_debhelper - to_build - to_run, set())
        self.assertEqual(to_build - wanted, set())

    def test_the_copyright_file_names_files_that_exist(self):
        names = re.findall(r"(?m)^Files: (.*)", read("debian/copyright"))
        self.assertIn("*", names)
        self.assertEqual([name for name in names if not any(harness.SOURCE.glob(name))], [])


if __name__ == "__main__":
    harness.main()
