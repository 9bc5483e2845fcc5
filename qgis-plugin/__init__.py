"""Breachway's raster commands as algorithms of QGIS's Processing Toolbox."""


def classFactory(_interface: object) -> object:
    """QGIS calls this to load the plugin."""
    from .provider import Plugin

    return Plugin()
