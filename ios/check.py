"""Parses the Xcode project and its property lists, and checks that they hang together."""

import json
import plistlib
import re
import struct
import tomllib
import unittest
from pathlib import Path

from openstep_parser import OpenStepDecoder

IOS = Path(__file__).parent
APP = IOS / "Mancala"
ASSETS = APP / "Assets.xcassets"
PROJECT = (IOS / "Mancala.xcodeproj/project.pbxproj").read_text()
OBJECTS = OpenStepDecoder.ParseFromString(PROJECT)["objects"]
XCCONFIG = (APP / "Mancala.xcconfig").read_text()
SETTINGS = dict(re.findall(r"^(\w+) = ?(.*)$", XCCONFIG, re.MULTILINE))


def objects(kind):
    return [item for item in OBJECTS.values() if item["isa"] == kind]


def plist(path):
    return plistlib.loads(path.read_bytes())


class XcodeProject(unittest.TestCase):
    def test_every_reference_resolves(self):
        self.assertEqual(set(re.findall(r"\b[0-9A-F]{24}\b", PROJECT)), set(OBJECTS))

    def test_it_lists_exactly_the_files_in_the_folder(self):
        listed = {file["path"] for file in objects("PBXFileReference")} - {"Mancala.app"}
        self.assertEqual(listed, {path.name for path in APP.glob("[!.]*")})

    def test_the_library_is_built_first_and_linked(self):
        [target] = objects("PBXNativeTarget")
        first = OBJECTS[target["buildPhases"][0]]
        self.assertIn("build-library", first["shellScript"])
        self.assertEqual(first["outputPaths"], re.findall(r'"@?(.+?)"', SETTINGS["OTHER_LDFLAGS"]))

    def test_the_version_is_cargos(self):
        cargo = tomllib.loads((IOS.parent / "Cargo.toml").read_text())
        self.assertEqual(SETTINGS["MARKETING_VERSION"], cargo["workspace"]["package"]["version"])

    def test_the_launch_screen_has_its_assets(self):
        screen = plist(IOS / SETTINGS["INFOPLIST_FILE"])["UILaunchScreen"]
        [colour] = self.contents(f"{screen['UIColorName']}.colorset")["colors"]
        self.assertEqual(colour["idiom"], "universal")
        folder = f"{screen['UIImageName']}.imageset"
        [image] = self.contents(folder)["images"]
        self.assertTrue((ASSETS / folder / image["filename"]).is_file())

    def test_the_scene_delegate_is_the_librarys(self):
        manifest = plist(APP / "Info.plist")["UIApplicationSceneManifest"]
        [scene] = manifest["UISceneConfigurations"]["UIWindowSceneSessionRoleApplication"]
        source = (IOS.parent / "src/platform/ios/scene.rs").read_text()
        self.assertIn(f'#[name = "{scene["UISceneDelegateClassName"]}"]', source)

    def test_the_scheme_is_the_one_that_the_page_opens(self):
        [kind] = plist(APP / "Info.plist")["CFBundleURLTypes"]
        [scheme] = kind["CFBundleURLSchemes"]
        self.assertIn(f'"{scheme}://', (IOS.parent / "src/seats/message/sending.rs").read_text())

    def test_links_are_those_of_the_server_and_the_site(self):
        domains = plist(APP / "Links.entitlements")["com.apple.developer.associated-domains"]
        self.assertEqual(domains, ["applinks:$(MANCALA_SERVER_HOST)", "applinks:$(MANCALA_SITE_HOST)"])

    def test_the_icon_is_full_size_and_opaque(self):
        [image] = self.contents("AppIcon.appiconset")["images"]
        png = (ASSETS / "AppIcon.appiconset" / image["filename"]).read_bytes()
        width, height, _depth, colour_type = struct.unpack(">IIBB", png[16:26])
        rgb_without_alpha = 2
        self.assertEqual((width, height, colour_type), (1024, 1024, rgb_without_alpha))

    def test_the_privacy_manifest_gives_its_reasons(self):
        uses = plist(APP / "PrivacyInfo.xcprivacy")["NSPrivacyAccessedAPITypes"]
        reasons = [use["NSPrivacyAccessedAPITypeReasons"] for use in uses]
        self.assertEqual(reasons, [["C617.1"], ["35F9.1"]])

    def test_the_privacy_manifest_names_what_a_server_keeps(self):
        collected = plist(APP / "PrivacyInfo.xcprivacy")["NSPrivacyCollectedDataTypes"]
        kinds = [kind["NSPrivacyCollectedDataType"].split("DataType")[1] for kind in collected]
        self.assertEqual(kinds, ["Name", "GameplayContent"])

    def test_the_macos_bundle_names_the_program(self):
        self.assertEqual(plist(IOS.parent / "desktop/Info.plist")["CFBundleExecutable"], "mancala")

    def contents(self, folder):
        return json.loads((ASSETS / folder / "Contents.json").read_text())


if __name__ == "__main__":
    unittest.main()
