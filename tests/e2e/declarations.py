"""Reads what the ABI's headers declare, and writes it as C that compiles only while it holds."""

import re
import subprocess
import tempfile
from pathlib import Path

# Each is the member of some struct, by value, or is laid out with no size or stride.
CLOSED = {"pf_array", "pf_span", "pf_color", "pf_point", "pf_rect", "pf_lens", "pf_particle_style", "pf_video_plane"}
COMMENT = re.compile(r"/\*.*?\*/", re.S)
STRUCT = re.compile(r"^struct (\w+) \{(.*?)^\};", re.S | re.M)
PREAMBLE = """#include <stddef.h>

#define SAME_TYPE(value, ...) __builtin_types_compatible_p(__typeof__(value), __VA_ARGS__)
#define MEMBER(record, member, offset, ...)                                                        \\
    _Static_assert(offsetof(struct record, member) == (offset) &&                                  \\
                       SAME_TYPE(((struct record *)NULL)->member, __VA_ARGS__),                    \\
                   #record "." #member)
#define SIZE(record, relation, bytes) _Static_assert(sizeof(struct record) relation bytes, #record)
#define VALUE(name, value) _Static_assert((name) == (value), #name)
"""


def headers(folder):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("*.h"))


def includes(folder):
    return "".join(f"#include <{name}>\n" for name in headers(folder))


def code(folder):
    text = "".join((Path(folder) / name).read_text() for name in headers(folder))
    return COMMENT.sub("", text)


def member(declaration):
    """Its name, and its type as a cast would write it."""
    declaration = " ".join(declaration.split())
    name = re.search(r"(?<=\(\*)\w+(?=\))|\w+(?=(\[[^]]*\])*$)", declaration)
    return name[0], (declaration[: name.start()] + declaration[name.end() :]).strip()


def structs(folder):
    """For each struct, its members' types by their names."""
    found = STRUCT.findall(code(folder))
    return {name: dict(map(member, body.split(";")[:-1])) for name, body in found}


def enums(folder):
    found = re.findall(r"^enum (\w+) \{(.*?)\};", code(folder), re.S | re.M)
    return {name: re.findall(r"(?:^|,)\s*(\w+)", body) for name, body in found}


def compile_c(source, *flags):
    command = ["cc", "-std=c11", "-x", "c", "-", *map(str, flags)]
    return subprocess.run(command, input=source, capture_output=True, text=True)


def macros(folder):
    listing = compile_c(includes(folder), "-E", "-dM", "-I", folder).stdout
    return dict(re.findall(r"^#define (PF_\w+)(.*)", listing, re.M))


def evaluate(expressions, folder):
    """The value of each whole-numbered C expression."""
    lines = "".join(f'printf("%lld\\n", (long long)({each}));\n' for each in expressions)
    source = f"#include <stdio.h>\n{includes(folder)}int main(void) {{\n{lines}}}\n"
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch) / "values"
        built = compile_c(source, "-I", folder, "-o", program)
        assert built.returncode == 0, built.stderr
        return dict(zip(expressions, map(int, subprocess.check_output([program]).split())))


def layout(folder):
    """For each struct, its size and its members' offsets."""
    declared = structs(folder)
    sizes = {name: f"sizeof(struct {name})" for name in declared}
    offsets = {name: {each: f"offsetof(struct {name}, {each})" for each in declared[name]} for name in declared}
    value = evaluate([*sizes.values(), *(each for group in offsets.values() for each in group.values())], folder)
    return {name: (value[sizes[name]], {key: value[each] for key, each in offsets[name].items()}) for name in declared}


def pins(folder):
    lines = [includes(folder), PREAMBLE]
    types = structs(folder)
    for name, (size, offsets) in layout(folder).items():
        lines.append(f"SIZE({name}, {'==' if name in CLOSED else '>='}, {size});")
        lines += [f"MEMBER({name}, {each}, {offset}, {types[name][each]});" for each, offset in offsets.items()]
        lines.append("")
    names = [name for group in enums(folder).values() for name in group]
    lines += [f"VALUE({name}, {value});" for name, value in evaluate(names, folder).items()]
    return "\n".join(lines) + "\n"


def without_appended(header, older):
    """A header's text, less the members that end a struct and that the `older` structs lack."""

    def cut(found):
        members = found[2].split(";")[:-1]
        while members and found[1] in older and member(members[-1])[0] not in older[found[1]]:
            members.pop()
        return f"struct {found[1]} {{{';'.join(members)};\n}};"

    return STRUCT.sub(cut, COMMENT.sub("", header))


def probe(folder):
    """A library's source, through which abidiff sees each struct and enum."""
    types = [f"struct {name}" for name in structs(folder)] + [f"enum {name}" for name in enums(folder)]
    return includes(folder) + "".join(f"void takes_{each.split()[1]}({each} *value) {{}}\n" for each in types)
