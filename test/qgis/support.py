"""A profile of QGIS that has the plugin, for tests that need QGIS itself. `npm run test:qgis` runs them."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib import import_module
from pathlib import Path

from qgis.core import QgsApplication

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
CLI = ROOT / "dist/cli.js"

HOME = Path(tempfile.mkdtemp(prefix="breachway qgis é "))
atexit.register(shutil.rmtree, HOME, ignore_errors=True)
PLUGINS = HOME / "profiles/default/python/plugins"
os.environ.update(QT_QPA_PLATFORM="offscreen", QGIS_CUSTOM_CONFIG_PATH=str(HOME), GDAL_PAM_ENABLED="NO")


def breachway(*words):
    """What the command prints when it is run by hand among the examples."""
    done = subprocess.run(["node", CLI, *words], cwd=EXAMPLES, capture_output=True, text=True, check=True)
    return done.stdout


def new_folder():
    return Path(tempfile.mkdtemp(dir=HOME))


breachway("qgis-plugin", HOME / "plugin.zip")
with zipfile.ZipFile(HOME / "plugin.zip") as archive:
    archive.extractall(PLUGINS)

APPLICATION = QgsApplication([], False)
APPLICATION.initQgis()
sys.path += [f"{QgsApplication.pkgDataPath()}/python/plugins", str(PLUGINS)]

# These are on the path only now.
processing = import_module("processing")
ProcessingConfig = import_module("processing.core.ProcessingConfig").ProcessingConfig
handleAlgorithmResults = import_module("processing.gui.Postprocessing").handleAlgorithmResults
import_module("processing.core.Processing").Processing.initialize()
PLUGIN = import_module("breachway").classFactory(None)
PLUGIN.initGui()
