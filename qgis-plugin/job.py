"""One run: the dialog's values as the command's arguments, and the command's files as results."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from qgis.core import (
    NULL,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeedback,
    QgsRasterLayer,
    QgsVectorLayer,
)

from .definitions import Parameter
from .layers import features_file, raster_file
from .process import Failure
from .results import EXTENSIONS, copy_features
from .styles import style_on_loading


@dataclass
class Job:
    algorithm: QgsProcessingAlgorithm
    values: dict[str, object]
    context: QgsProcessingContext
    feedback: QgsProcessingFeedback
    folder: Path
    rasters: set[Path] = field(default_factory=set)
    written: list[tuple[Parameter, str]] = field(default_factory=list)

    def arguments(self, parameters: Sequence[Parameter]) -> list[str]:
        words: list[str] = []
        for parameter in parameters:
            if self.values.get(parameter.name) in (None, NULL, "", []) or self.feedback.isCanceled():
                continue
            if parameter.kind == "switch":
                is_on = self.algorithm.parameterAsBoolean(self.values, parameter.name, self.context)
                words += [parameter.flag] if is_on else []
                continue
            texts = [self.destination(parameter)] if parameter.is_output else self.texts(parameter)
            # With the equals sign, a value that starts with a hyphen is not taken for an option.
            words += [f"{parameter.flag}={text}" if parameter.flag else text for text in texts]
        # The command knows only the copy of a raster, and would write over the original.
        for parameter, file in self.written:
            if parameter.kind == "raster-out" and Path(file).resolve() in self.rasters:
                raise Failure(f"{file}: this is an input; write to another file")
        return words

    def texts(self, parameter: Parameter) -> list[str]:
        algorithm, kind = self.algorithm, parameter.kind
        asked = (self.values, parameter.name, self.context)
        if kind == "features":
            source = algorithm.parameterAsSource(*asked)
            if source is None:
                raise Failure(algorithm.invalidSourceError(self.values, parameter.name))
            return [features_file(source, self.folder, self.feedback)]
        if kind == "raster":
            return [self.file_of(algorithm.parameterAsRasterLayer(*asked), parameter)]
        if kind in ("layers", "vector-layers"):
            return [self.file_of(layer, parameter) for layer in algorithm.parameterAsLayerList(*asked)]
        if kind == "point":
            crs = algorithm.parameterAsRasterLayer(self.values, "MAP", self.context).crs()
            point = algorithm.parameterAsPoint(*asked, crs)
            return [f"{point.x():.12g},{point.y():.12g}"]
        if kind == "csv":
            return [str(Path(algorithm.parameterAsFile(*asked)).absolute())]
        if kind == "number":
            return [repr(algorithm.parameterAsDouble(*asked))]
        if kind == "integer":
            return [str(algorithm.parameterAsInt(*asked))]
        text: str = algorithm.parameterAsString(*asked)
        return [item.strip() for item in text.split(",")] if kind == "list" else [text]

    def file_of(self, layer: QgsMapLayer, parameter: Parameter) -> str:
        if isinstance(layer, QgsRasterLayer):
            self.rasters.add(Path(layer.source()).resolve())
            return raster_file(layer, self.folder, self.context, self.feedback)
        if isinstance(layer, QgsVectorLayer):
            return features_file(QgsProcessingFeatureSource(layer, self.context), self.folder, self.feedback)
        raise Failure(f"{parameter.flag or 'the map'}: this is neither a raster nor features")

    def destination(self, parameter: Parameter) -> str:
        if parameter.kind == "raster-out":
            file: str = self.algorithm.parameterAsOutputLayer(self.values, parameter.name, self.context)
            self.written.append((parameter, file))
            return str(Path(file).absolute())
        # No layer's copy has a hyphen in its name.
        file = f"result-{parameter.name}{EXTENSIONS[parameter.kind]}"
        self.written.append((parameter, file))
        return file

    def results(self) -> dict[str, str]:
        results: dict[str, str] = {}
        for parameter, file in self.written:
            layer = file
            if parameter.kind != "raster-out":
                layer = copy_features(
                    self.folder / file, parameter, self.algorithm, self.values, self.context
                )
            style_on_loading(layer, parameter, self.context)
            results[parameter.name] = layer
        return results
