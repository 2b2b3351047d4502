"""Other people's programs that judge ours. Each is fetched once, into the build folder."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path

from harness import BUILD

FOLDER = BUILD / "partners"
TUIO_CLIENT = "tuio-client@0.1.0"
TUIO_CLIENT_INTEGRITY = (
    "sha512-m8zGGVIMa7oKRFTjZVsiufdvBWglT9Wzfldh6BkWcZC6gtJfkftN+5Oe1DsJZo8AMPvBGaIhwvtMmk01LZJutQ=="
)
FETCH_SECONDS = 90


def need_program(name):
    if not shutil.which(name):
        raise unittest.SkipTest(f"{name} is not installed")


def fetch(command, folder):
    """Runs in the user's own environment, which knows their mirrors and proxies."""
    need_program(command[0])
    try:
        subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=FETCH_SECONDS)
    except subprocess.SubprocessError:
        raise unittest.SkipTest(f"'{' '.join(command[:3])}' failed, as it does with no network") from None


def kept(name, unpack):
    """The file that unpack(folder) gives the bytes of. It is there whole or not at all."""
    path = FOLDER / name
    if not path.exists():
        FOLDER.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=FOLDER) as folder:
            new = Path(folder) / name
            new.write_bytes(unpack(Path(folder)))
            new.chmod(0o755)
            new.replace(path)
    return path


def tuio_client():
    """npm's TUIO client, as a module. Nothing is installed, so none of its scripts run."""

    def unpack(folder):
        fetch(["npm", "pack", TUIO_CLIENT, "--ignore-scripts", "--fetch-retries=0"], folder)
        (package,) = folder.glob("*.tgz")
        integrity = "sha512-" + base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode()
        if integrity != TUIO_CLIENT_INTEGRITY:
            raise AssertionError(f"{TUIO_CLIENT} is not the package that was published: {integrity}")
        with tarfile.open(package) as archive:
            return archive.extractfile("package/dist/tuio-client.es.js").read()

    need_program("node")
    return kept("tuio-client-0.1.0.mjs", unpack)


def promtool():
    """Taken out of Debian's prometheus package, since installing that would start a server."""

    def unpack(folder):
        fetch(["apt-get", "download", "prometheus"], folder)
        (package,) = folder.glob("*.deb")
        subprocess.run(["dpkg-deb", "--extract", package, folder / "files"], check=True)
        return (folder / "files/usr/bin/promtool").read_bytes()

    return shutil.which("promtool") or kept("promtool", unpack)
