"""The plugin, its entry in the toolbox, and its settings."""

from __future__ import annotations

from pathlib import Path

from processing.core.ProcessingConfig import ProcessingConfig, Setting
from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .algorithm import Algorithm
from .definitions import read_installation
from .process import Failure

NODE = "BREACHWAY_NODE"
COMMAND = "BREACHWAY_COMMAND"
# They are empty by default: QGIS would keep a path after the plugin is replaced by another installation's.
SETTINGS = {NODE: "Another Node program", COMMAND: "Another Breachway (its dist/cli.js)"}


class Provider(QgsProcessingProvider):
    def __init__(self) -> None:
        super().__init__()
        self.installation = read_installation()

    def id(self) -> str:
        return "breachway"

    def name(self) -> str:
        return "Breachway"

    def icon(self) -> QIcon:
        return QIcon(str(Path(__file__).with_name("icon.svg")))

    def load(self) -> bool:
        ProcessingConfig.settingIcons[self.name()] = self.icon()
        for name, label in SETTINGS.items():
            ProcessingConfig.addSetting(Setting(self.name(), name, label, "", valuetype=Setting.FILE))
        ProcessingConfig.readSettings()
        self.refreshAlgorithms()
        return True

    def unload(self) -> None:
        for name in SETTINGS:
            ProcessingConfig.removeSetting(name)

    def loadAlgorithms(self) -> None:
        for command in self.installation.algorithms:
            self.addAlgorithm(Algorithm(command, self.program))

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff", "asc"]

    def program(self) -> list[str]:
        """The words that start Breachway."""
        paths: list[str] = [
            ProcessingConfig.getSetting(NODE) or self.installation.node,
            ProcessingConfig.getSetting(COMMAND) or self.installation.command,
        ]
        for path in paths:
            if not Path(path).is_file():
                raise Failure(
                    f"{path} is not there: install the plugin again from breachway qgis-plugin, "
                    "or name another under Settings > Options > Processing > Providers > Breachway"
                )
        return paths


class Plugin:
    def __init__(self) -> None:
        self.provider: Provider | None = None

    def initProcessing(self) -> None:
        if self.provider is None:
            self.provider = Provider()
            QgsApplication.processingRegistry().addProvider(self.provider)

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        if self.provider is not None:
            QgsApplication.processingRegistry().removeProvider(self.provider)
            self.provider = None
