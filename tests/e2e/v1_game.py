"""The source of a whole game for version 1 builds with today's SDK, and passes its own tests."""

from harness import main
from sdk_case import SdkCase
from v1_case import V1Case


class Herd(SdkCase, V1Case):
    def test_it_builds_validates_replays_and_joins_the_arcade(self):
        self.need_plugins("audio", "gamepad", "markers", "vulkan")
        self.copy("game")
        self.env["PKG_CONFIG_PATH"] = str(self.prefix / "lib" / "pkgconfig")
        self.build(".")
        self.assertIn("herd passed", self.make(".", "check").stdout)


main()
