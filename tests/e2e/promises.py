"""Lists the names that profiles, scripts and plugins' source rely on, a line for each."""

import json
import re
import tempfile
from pathlib import Path

import declarations

RANGE = re.compile(r"(.*) from (\S+) to (\S+)")


def keys(reference):
    """From `playfield reference`: the section, a name, and what it takes or carries."""
    lines, section = [], None
    for line in reference.splitlines():
        if line.startswith("#"):
            section = line.lstrip("# ")
        elif line.startswith("| `"):
            name, kind, more = (cell.strip(" `") for cell in line.split("|")[1:4])
            is_port = re.fullmatch(r"in(, optional)?|out", kind)
            kind += "; required" if more == "required" else ""
            lines.append("\t".join([section, name, kind] + ([re.sub(r"\[(.*)\].*", r"\1", more)] if is_port else [])))
    return lines


def defaults(reference):
    """Each option's default, but for the wording of shown texts."""
    lines = []
    for section, table in re.findall(r"^#+ (.*)\n((?:[^#|\n].*\n|\n)*\| \w+ \| value \| default \|.*\n(?:\|.*\n)*)", reference, re.M):
        rows = re.findall(r"^\| `(.+?)` \| .*? \| `(.+?)` \|", table, re.M)
        lines += [f"{section}\t{name}\t{default}" for name, default in rows if not name.endswith("-text")]
    return lines


def takes_all(new, old):
    """Whether a key of the kind `new` takes each value that one of the kind `old` did."""
    (new, *new_notes), (old, *old_notes) = new.split("; "), old.split("; ")
    if "required" in set(new_notes) - set(old_notes) or set(old_notes) - set(new_notes) - {"required"}:
        return False
    wide, narrow = RANGE.fullmatch(new), RANGE.fullmatch(old)
    if wide and narrow:
        return wide[1] == narrow[1] and float(wide[2]) <= float(narrow[2]) and float(wide[3]) >= float(narrow[3])
    return set(re.split(", | or ", old)) <= set(re.split(", | or ", new))


def by_name(lines):
    """An input and an output may share a name, so a port's direction and stream are part of it."""
    rows = [line.split("\t") for line in lines]
    return {(section, name, kind[:2] * len(stream), *stream): kind for section, name, kind, *stream in rows}


def broken_keys(then, now):
    """What is gone or takes less, and what is new and would have to be added to an old profile."""
    then, now = by_name(then), by_name(now)
    broken = [key for key, kind in then.items() if key not in now or not takes_all(now[key], kind)]
    sections = {key[0] for key in then}
    added = {key: kind for key, kind in now.items() if key not in then and key[0] in sections}
    return broken + [key for key, kind in added.items() if kind == "in" or "required" in kind]


def sections(folder, name):
    """Those of a profile in a folder of shipped ones, and of what it includes."""
    text = (folder / name).read_text()
    found = set(re.findall(r"^\[(.+?)\]", text, re.M))
    for line in re.findall(r"^include *=([^;\n]*)", text, re.M):
        for included in re.findall(r"[^, ]+", line):
            beside = Path(name).parent / included
            found |= sections(folder, beside if beside != Path(name) and (folder / beside).exists() else included)
    return found


def paths(value, path="report"):
    if not isinstance(value, dict):
        return [path]
    return [each for key in value for each in paths(value[key], f"{path}.{key}")]


def command_words(usage, report):
    return re.findall(r"^  (\S+)", usage, re.M) + paths(json.loads(report))


def kit_declarations(include):
    """Functions, objects, enumerators, macros, and members with their places, on which initializers rely."""
    kit = Path(include) / "playfield" / "kit"
    with tempfile.TemporaryDirectory() as scratch:
        listing = Path(scratch) / "functions"
        built = declarations.compile_c(declarations.includes(include), "-fsyntax-only", "-I", include, "-aux-info", listing)
        assert built.returncode == 0, built.stderr
        functions = re.findall(r"/playfield/kit/\S+ \*/ (?:extern|static) (.*?;)", listing.read_text())
    lines = [f"playfield/kit/{name}" for name in declarations.headers(kit)] + functions
    for name, body in declarations.STRUCT.findall(declarations.code(kit)):
        members = enumerate(body.split(";")[:-1])
        lines += [f"struct {name}, {place}: {' '.join(member.split())}" for place, member in members]
    lines += re.findall(r"^extern [^\"(;]*;", declarations.code(kit), re.M)
    return lines + sorted(set(re.findall(r"\bPF_\w+", declarations.code(kit))))
