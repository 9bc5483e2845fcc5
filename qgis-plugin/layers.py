"""QGIS's layers as files that the command reads, holding what QGIS shows."""

from __future__ import annotations

import json
import re
from pathlib import Path

from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsJsonExporter,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeedback,
    QgsRasterBlockFeedback,
    QgsRasterFileWriter,
    QgsRasterLayer,
    QgsRasterPipe,
)

from .process import Failure

READABLE = (".tif", ".tiff", ".asc")
# What the raster calculator's layers hold where they have no value, without declaring it.
CALCULATOR_NODATA = -3.4028234663852886e38
COPY_OPTIONS = ["TILED=YES", "BIGTIFF=IF_NEEDED"]


def new_file(folder: Path, title: str, extension: str) -> Path:
    """The command runs in `folder`, so with a file of the layer's name its messages name the layer."""
    stem = re.sub(r"\W+", "_", title)[:40]
    file = folder / f"{stem}{extension}"
    while file.exists():
        file = file.with_name(f"{file.stem}_{extension}")
    return file


def system_of(crs: QgsCoordinateReferenceSystem) -> str:
    code: str = crs.authid()
    return (
        code if code.startswith("EPSG:") else crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED)
    )


def features_file(source: QgsProcessingFeatureSource, folder: Path, feedback: QgsProcessingFeedback) -> str:
    """Always a copy: a layer's own file knows nothing of filters, selections, joins and unsaved edits."""
    file = new_file(folder, source.sourceName(), ".geojson")
    exporter = QgsJsonExporter()
    exporter.setPrecision(15)
    features = source.getFeatures(
        QgsFeatureRequest(), QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
    )
    # GDAL's own writer would leave out a system that has no code.
    with file.open("w", encoding="utf-8") as out:
        out.write('{"type": "FeatureCollection", ')
        if source.sourceCrs().isValid():
            crs = {"type": "name", "properties": {"name": system_of(source.sourceCrs())}}
            out.write(f'"crs": {json.dumps(crs)}, ')
        out.write('"features": [')
        for index, feature in enumerate(features):
            if feedback.isCanceled():
                break
            members = json.loads(exporter.exportFeature(feature))
            # The command would take QGIS's own id for an attribute.
            del members["id"]
            out.write(("," if index else "") + json.dumps(members))
        out.write("]}")
    return file.name


def raster_file(
    layer: QgsRasterLayer, folder: Path, context: QgsProcessingContext, feedback: QgsProcessingFeedback
) -> str:
    """The layer's own file if that will do, and otherwise a GeoTIFF of it."""
    provider = layer.dataProvider()
    has_own_nodata = any(
        provider.userNoDataValues(band)
        or (provider.sourceHasNoDataValue(band) and not provider.useSourceNoDataValue(band))
        for band in range(1, layer.bandCount() + 1)
    )
    is_as_stored = layer.providerType() == "gdal" and not has_own_nodata
    has_own_crs = layer.crs().isValid() and layer.crs() != provider.crs()
    source = Path(layer.source())
    if is_as_stored and not has_own_crs and source.suffix.lower() in READABLE and source.is_file():
        return str(source.absolute())

    feedback.setProgressText(f"Copying {layer.name()} to a GeoTIFF")
    file = new_file(folder, layer.name(), ".tif")
    copied = translate(layer, file, feedback) if is_as_stored else write_cells(layer, file, context, feedback)
    if not copied and not feedback.isCanceled():
        raise Failure(f"{layer.name()} could not be copied: export it as a GeoTIFF first")
    return file.name


def translate(layer: QgsRasterLayer, file: Path, feedback: QgsProcessingFeedback) -> bool:
    """GDAL keeps what QGIS's writer loses, such as the unit of heights and a rotation."""

    def goes_on(share: float, *_: object) -> bool:
        feedback.setProgress(100 * share)
        return not feedback.isCanceled()

    crs = layer.crs().toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED)
    has_own_crs = layer.crs() != layer.dataProvider().crs()
    try:
        copy = gdal.Translate(
            str(file),
            layer.source(),
            outputSRS=crs if crs and has_own_crs else None,
            creationOptions=COPY_OPTIONS,
            callback=goes_on,
        )
    # Any other plugin can turn GDAL's exceptions on.
    except RuntimeError:
        return False
    return copy is not None


def write_cells(
    layer: QgsRasterLayer, file: Path, context: QgsProcessingContext, feedback: QgsProcessingFeedback
) -> bool:
    # A service of pictures has no cells.
    if layer.width() == 0:
        return False
    pipe = QgsRasterPipe()
    pipe.set(layer.dataProvider().clone())
    writer = QgsRasterFileWriter(str(file))
    writer.setCreateOptions(COPY_OPTIONS)
    writing = QgsRasterBlockFeedback()

    def pass_on(percent: float) -> None:
        feedback.setProgress(percent)
        if feedback.isCanceled():
            writing.cancel()

    writing.progressChanged.connect(pass_on)
    error = writer.writeRaster(
        pipe, layer.width(), layer.height(), layer.extent(), layer.crs(), context.transformContext(), writing
    )
    if error != QgsRasterFileWriter.WriterError.NoError:
        return False
    if layer.providerType() == "virtualraster":
        copy = gdal.Open(str(file), gdal.GA_Update)
        if copy.GetRasterBand(1).GetNoDataValue() is None:
            copy.GetRasterBand(1).SetNoDataValue(CALCULATOR_NODATA)
    return True
