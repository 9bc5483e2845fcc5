"""QGIS's parameter for each of ours."""

from __future__ import annotations

import html

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterPoint,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from .definitions import Parameter

LAYERS = {
    "layers": QgsProcessing.SourceType.TypeMapLayer,
    "vector-layers": QgsProcessing.SourceType.TypeVectorAnyGeometry,
}
NUMBERS = {
    "number": QgsProcessingParameterNumber.Type.Double,
    "integer": QgsProcessingParameterNumber.Type.Integer,
}
SINKS = {
    "lines-out": QgsProcessing.SourceType.TypeVectorLine,
    "areas-out": QgsProcessing.SourceType.TypeVectorPolygon,
    "table-out": QgsProcessing.SourceType.TypeVector,
}


def widget_for(parameter: Parameter) -> QgsProcessingParameterDefinition:
    widget = plain_widget(parameter)
    widget.setHelp(html.escape(parameter.help, quote=False))
    if parameter.advanced:
        widget.setFlags(widget.flags() | QgsProcessingParameterDefinition.Flag.FlagAdvanced)
    return widget


def plain_widget(parameter: Parameter) -> QgsProcessingParameterDefinition:
    """All but the map are optional and unset, so that the defaults and the checks are the command's own."""
    name, label, kind = parameter.name, parameter.label, parameter.kind
    if kind == "raster":
        return QgsProcessingParameterRasterLayer(name, label, optional=bool(parameter.flag))
    if kind == "features":
        return QgsProcessingParameterFeatureSource(
            name, label, [QgsProcessing.SourceType.TypeVectorAnyGeometry], optional=True
        )
    if kind in LAYERS:
        return QgsProcessingParameterMultipleLayers(name, label, LAYERS[kind], optional=True)
    if kind == "point":
        return QgsProcessingParameterPoint(name, label, optional=True)
    if kind == "field":
        return QgsProcessingParameterField(
            name, label, parentLayerParameterName=parameter.parent, optional=True
        )
    if kind == "csv":
        return QgsProcessingParameterFile(name, label, fileFilter="Tables (*.csv *.tsv *.txt)", optional=True)
    if kind == "choice":
        return QgsProcessingParameterEnum(
            name, label, parameter.choices, optional=True, usesStaticStrings=True
        )
    if kind == "switch":
        return QgsProcessingParameterBoolean(name, label, defaultValue=False)
    if kind in NUMBERS:
        return QgsProcessingParameterNumber(name, label, NUMBERS[kind], optional=True, minValue=0)
    if kind in ("text", "list"):
        return QgsProcessingParameterString(name, label, optional=True)
    if kind == "raster-out":
        return QgsProcessingParameterRasterDestination(
            name, label, optional=True, createByDefault=parameter.isMain
        )
    return QgsProcessingParameterFeatureSink(
        name, label, SINKS[kind], optional=True, createByDefault=parameter.isMain
    )
