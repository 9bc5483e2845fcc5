"""Each algorithm, from Python and through qgis_process, against the command run by hand."""

import contextlib
import csv
import os
import shutil
import subprocess
import unittest

from osgeo import gdal, ogr
from qgis.core import QgsProcessingException
from support import EXAMPLES, breachway, new_folder, processing

CEDAR = "valley-sites.geojson#name=Cedar"
ELM = "valley-sites.geojson#name=Elm"
ENDS = {
    "FROM": "valley-sites.gpkg|subset=name='Cedar'",
    "TO": "valley-sites.gpkg|subset=name='Elm'",
}

# Debian 12 wraps it in a script that adds an option which only the desktop program knows.
QGIS_PROCESS = shutil.which("qgis_process.bin") or "qgis_process"


def qgis_process(*words):
    # QGIS finds its Python by the path, where another may come first.
    env = {**os.environ, "PATH": f"/usr/bin{os.pathsep}{os.environ['PATH']}"}
    return subprocess.run([QGIS_PROCESS, *words], cwd=EXAMPLES, env=env, capture_output=True, text=True)


def cells(file):
    return gdal.Open(str(file)).ReadRaster()


def column(file, name):
    source = ogr.Open(str(file))
    return [feature[name] for feature in source.GetLayer()]


class Algorithms(unittest.TestCase):
    def setUp(self):
        self.folder = new_folder()
        self.enterContext(contextlib.chdir(EXAMPLES))

    def run_algorithm(self, algorithm, **values):
        """What it says. A failure is a QgsProcessingException."""
        texts = {name: str(value) for name, value in values.items()}
        return processing.run(f"breachway:{algorithm}", texts)["SUMMARY"]

    def test_lines_and_walls(self):
        ends = ["--from", CEDAR, "--to", ELM]
        sites = "valley-sites.geojson"
        for command, values, words in [
            ("route", {**ENDS, "MOVES": 16, "TURN_COST": 12.5}, [*ends, "--moves=16", "--turn-cost=12.5"]),
            ("alternatives", {**ENDS, "COUNT": 2}, [*ends, "--count=2"]),
            ("trade-offs", ENDS, ends),
            ("connect", {"AT": sites, "EFFORT": 10}, ["--at", sites, "--effort=10"]),
            ("seal", {"INSIDE": "valley-reserve.geojson"}, ["--inside", "valley-reserve.geojson"]),
        ]:
            with self.subTest(command):
                ours, theirs = self.folder / f"{command}.gpkg", self.folder / f"{command}.geojson"
                self.run_algorithm(command.replace("-", ""), MAP="valley.tif", OUT=ours, **values)
                breachway(command, "valley.tif", *words, "--out", theirs)
                self.assertTrue(column(theirs, "cost"))
                self.assertEqual(column(ours, "cost"), column(theirs, "cost"))

    def test_habitat_links(self):
        values = {"MAP": "valley-cover.tif", "CLASSES": "valley-classes.csv"}
        words = ["valley-cover.tif", "--classes=valley-classes.csv"]
        patches = {"AT_MORE": "valley-patches.tif"}
        ours, theirs = self.folder / "ours.tif", self.folder / "theirs.tif"
        self.run_algorithm("surface", **values, OUT=ours)
        breachway("surface", *words, "--out", theirs)
        self.assertEqual(cells(ours), cells(theirs))
        self.run_algorithm("corridor", **values, **patches, WITHIN="10%", OUT=ours)
        breachway("corridor", *words, "--at=valley-patches.tif", "--within=10%", "--out", theirs)
        self.assertEqual(cells(ours), cells(theirs))
        table = self.folder / "links.gpkg"
        self.run_algorithm("matrix", **values, **patches, NEIGHBOURS="true", OUT=table)
        rows = csv.DictReader(breachway("matrix", *words, "--at=valley-patches.tif", "--neighbours").split())
        self.assertEqual(column(table, "cost"), [float(row["cost"]) for row in rows])

    def test_people_within_an_hour_of_a_clinic(self):
        heights = self.folder / "heights.vrt"
        gdal.BuildVRT(str(heights), [str(tile) for tile in (EXAMPLES / "valley-dem").iterdir()])
        values = {
            "CLASSES": "valley-speeds.csv",
            "OVERLAY": "valley-roads.geojson",
            "OVERLAY_FIELD": "highway",
            "BARRIER": "valley-rivers.geojson",
            "FROM": "valley-sites.gpkg",
            "TIME_UNIT": "min",
            "POPULATION": "valley-people.tif",
            "ZONES": "valley-districts.geojson",
            "BANDS": "10,60",
        }
        ours, theirs = self.folder / "ours.gpkg", self.folder / "theirs.csv"
        said = self.run_algorithm(
            "field", MAP="valley-cover.tif", ELEVATION=heights, TOWARDS="true", COVERAGE=ours, **values
        )
        words = [f"--{name.lower().replace('_', '-')}={value}" for name, value in values.items()]
        words += ["--elevation=valley-dem/*.tif", "--towards", "--coverage", theirs]
        for line in breachway("field", "valley-cover.tif", *words).splitlines()[1:3]:
            self.assertIn(line, said)
        for name in ("zone", "source", "band"):
            self.assertEqual(column(ours, name), column(theirs, name))
        self.assertEqual(column(ours, "population"), [float(text) for text in column(theirs, "population")])

    def test_an_error_is_the_commands_one_line(self):
        with self.assertRaisesRegex(
            QgsProcessingException, "no way through from .* within --max-cost 1"
        ) as raised:
            self.run_algorithm("route", MAP="valley.tif", MAX_COST=1, **ENDS)
        self.assertNotIn("Traceback", str(raised.exception))


class ThroughQgisProcess(Algorithms):
    @classmethod
    def setUpClass(cls):
        qgis_process("plugins", "enable", "breachway")

    def run_algorithm(self, algorithm, **values):
        done = qgis_process("run", f"breachway:{algorithm}", "--", *(f"{k}={v}" for k, v in values.items()))
        if done.returncode != 0:
            raise QgsProcessingException(done.stderr)
        return done.stdout
