"""How results look when QGIS loads them."""

from __future__ import annotations

import csv
from pathlib import Path

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsColorRampShader,
    QgsFillSymbol,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsLineSymbol,
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsRasterBandStats,
    QgsRasterLayer,
    QgsRasterTransparency,
    QgsRendererCategory,
    QgsSingleBandPseudoColorRenderer,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from .definitions import Parameter

INK = "#d7301f"
# From the cheapest to the dearest: viridis, reversed.
HEAT = ["#fde725", "#5ec962", "#21918c", "#3b528b", "#440154"]
# A large raster's range is taken from about this many cells.
SAMPLE = 4_000_000


class Styler(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, parameter: Parameter) -> None:
        super().__init__()
        self.parameter = parameter

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        STYLERS.remove(self)
        if isinstance(layer, QgsRasterLayer):
            layer.setRenderer(by_source(layer) if self.parameter.colourBy else by_cost(layer))
            if self.parameter.flag == "--density":
                unused = QgsRasterTransparency()
                unused.initializeTransparentPixelList(0)
                layer.renderer().setRasterTransparency(unused)
        elif isinstance(layer, QgsVectorLayer) and layer.isSpatial():
            style_features(layer, self.parameter)
        layer.triggerRepaint()


# QGIS holds only the C++ half of a styler, so the Python half is kept here until it is called.
STYLERS: list[Styler] = []


def style_on_loading(layer: str, parameter: Parameter, context: QgsProcessingContext) -> None:
    if not context.willLoadLayerOnCompletion(layer):
        return
    details = context.layerToLoadOnCompletionDetails(layer)
    if details.name == parameter.label:
        details.name = parameter.title
    styler = Styler(parameter)
    STYLERS.append(styler)
    details.setPostProcessor(styler)


def heat() -> QgsGradientColorRamp:
    stops = [QgsGradientStop(index / (len(HEAT) - 1), QColor(colour)) for index, colour in enumerate(HEAT)]
    return QgsGradientColorRamp(QColor(HEAT[0]), QColor(HEAT[-1]), False, stops[1:-1])


def distinct(index: int) -> QColor:
    """Hues a golden angle apart, so that no two early ones are alike."""
    return QColor.fromHsv(round(5 + 137.5 * index) % 360, 200, 215)


def by_cost(layer: QgsRasterLayer) -> QgsSingleBandPseudoColorRenderer:
    provider = layer.dataProvider()
    values = provider.bandStatistics(
        1, QgsRasterBandStats.Stats.Min | QgsRasterBandStats.Stats.Max, layer.extent(), SAMPLE
    )
    renderer = QgsSingleBandPseudoColorRenderer(provider, 1)
    renderer.setClassificationMin(values.minimumValue)
    renderer.setClassificationMax(values.maximumValue)
    renderer.createShader(
        heat(), QgsColorRampShader.Type.Interpolated, QgsColorRampShader.ClassificationMode.Continuous
    )
    return renderer


def by_source(layer: QgsRasterLayer) -> QgsPalettedRasterRenderer:
    """Where the sources' ids are not numbers, a table beside the raster has them."""
    table = Path(f"{layer.source()}.ids.csv")
    if table.is_file():
        with table.open(encoding="utf-8", newline="") as rows:
            labels = {float(row["value"]): row["id"] for row in csv.DictReader(rows)}
    else:
        found = QgsPalettedRasterRenderer.classDataFromRaster(layer.dataProvider(), 1)
        labels = {each.value: f"{each.value:.0f}" for each in found}
    classes = [
        QgsPalettedRasterRenderer.Class(value, distinct(index), label)
        for index, (value, label) in enumerate(labels.items())
    ]
    return QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes)


def style_features(layer: QgsVectorLayer, parameter: Parameter) -> None:
    def symbol(colour: QColor) -> QgsSymbol:
        if parameter.kind == "lines-out":
            return QgsLineSymbol.createSimple({"color": colour.name(), "width": "0.8", "joinstyle": "round"})
        return QgsFillSymbol.createSimple({"color": colour.name(), "outline_color": colour.darker().name()})

    attribute = parameter.colourBy
    if not attribute:
        layer.setRenderer(QgsSingleSymbolRenderer(symbol(QColor(INK))))
        return
    values = list(dict.fromkeys(feature[attribute] for feature in layer.getFeatures()))
    if attribute == "cost":
        values.sort()
        colours = [heat().color(index / len(values)) for index in range(len(values))]
    else:
        colours = [distinct(index) for index in range(len(values))]
    categories = [
        QgsRendererCategory(value, symbol(colour), f"{value:.7g}" if isinstance(value, float) else str(value))
        for value, colour in zip(values, colours)
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer(attribute, categories))
    if parameter.kind == "areas-out":
        layer.setOpacity(0.6)
