"""One command as an algorithm."""

from __future__ import annotations

import shlex
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,  # pyright: ignore[reportAttributeAccessIssue] (QGIS's stubs lack it)
    QgsProcessingFeedback,
    QgsProcessingOutputString,
    QgsProcessingUtils,
)
from qgis.PyQt.QtGui import QIcon

from .definitions import Command
from .job import Job
from .process import Failure, run
from .widgets import widget_for


class Algorithm(QgsProcessingAlgorithm):
    """It has no panel of help, which would leave too little room for the labels."""

    def __init__(self, command: Command, program: Callable[[], list[str]]) -> None:
        super().__init__()
        self.command = command
        self.program = program

    def createInstance(self) -> Algorithm:
        return Algorithm(self.command, self.program)

    def name(self) -> str:
        return self.command.name.replace("-", "")

    def displayName(self) -> str:
        return f"{self.command.name.capitalize()}: {self.command.description}"

    def icon(self) -> QIcon:
        return self.provider().icon()

    def initAlgorithm(self, configuration: object = None) -> None:
        for parameter in self.command.parameters:
            self.addParameter(widget_for(parameter))
        self.addOutput(QgsProcessingOutputString("SUMMARY", "The answer in words"))

    def processAlgorithm(
        self, parameters: dict[str, object], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, object]:
        try:
            with TemporaryDirectory(prefix="breachway-", dir=QgsProcessingUtils.tempFolder()) as folder:
                return self.perform(Job(self, parameters, context, feedback, Path(folder)))
        except Failure as failure:
            # QGIS shows only this kind of exception without a traceback.
            raise QgsProcessingException(str(failure)) from None

    def perform(self, job: Job) -> dict[str, object]:
        program, feedback = self.program(), job.feedback
        words = [self.command.name, *job.arguments(self.command.parameters)]
        if feedback.isCanceled():
            return {}
        feedback.pushCommandInfo(shlex.join(["breachway", *words]))
        answer = run([*program, *words], job.folder, feedback)
        if feedback.isCanceled():
            return {}
        summary = "\n".join(line for line in answer if not line.startswith("wrote "))
        feedback.pushConsoleInfo(summary)
        return {**job.results(), "SUMMARY": summary}
