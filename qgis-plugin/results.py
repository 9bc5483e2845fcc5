"""Copies the command's lines, areas and tables to wherever the user wants them, in any of QGIS's formats."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QVariant

from .definitions import Parameter
from .process import Failure

EXTENSIONS = {"lines-out": ".geojson", "areas-out": ".geojson", "table-out": ".csv"}
GEOMETRIES = {
    "lines-out": QgsWkbTypes.Type.MultiLineString,
    "areas-out": QgsWkbTypes.Type.MultiPolygon,
    "table-out": QgsWkbTypes.Type.NoGeometry,
}
# A CSV's other columns stay text, so that an id such as 007 keeps its zeros.
NUMBERS = ("cost", "population")


def copy_features(
    file: Path,
    parameter: Parameter,
    algorithm: QgsProcessingAlgorithm,
    values: dict[str, object],
    context: QgsProcessingContext,
) -> str:
    """Returns QGIS's name for the copy."""
    layer = QgsVectorLayer(str(file), parameter.title, "ogr")
    if not layer.isValid():
        raise Failure(f"QGIS could not read what {parameter.flag} wrote")
    fields = QgsFields()
    for field in layer.fields():
        # In a GeoPackage, fid must be the row's own number.
        name = "fid_2" if field.name().lower() == "fid" else field.name()
        fields.append(QgsField(name, QVariant.Double if name in NUMBERS else field.type()))
    geometry = GEOMETRIES[parameter.kind]
    sink, copy = algorithm.parameterAsSink(values, parameter.name, context, fields, geometry, layer.crs())
    if sink is None:
        raise Failure(algorithm.invalidSinkError(values, parameter.name))
    numbers = [index for index, name in enumerate(fields.names()) if name in NUMBERS]
    for feature in layer.getFeatures():
        for index in numbers:
            if isinstance(feature[index], str):
                feature[index] = float(feature[index]) if feature[index] else None
        if feature.hasGeometry():
            shape = feature.geometry()
            shape.convertToMultiType()
            feature.setGeometry(shape)
        if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
            raise Failure(algorithm.writeFeatureError(sink, values, parameter.name))
    return copy
