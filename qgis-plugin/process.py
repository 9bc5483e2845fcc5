"""Runs the command, and passes on what it says."""

from __future__ import annotations

import os
import re
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

PREFIX = "breachway: "
PROGRESS = re.compile(r"progress: (\d+)% (.*)")
# The exit codes that come with one line of explanation: no way through, and bad input.
EXPLAINED = (1, 2)
# The seconds that a cancelled command has to remove its unfinished files.
GRACE = 10


class Feedback(Protocol):
    """The part of QgsProcessingFeedback that is used here."""

    def isCanceled(self) -> bool: ...
    def setProgress(self, percent: float, /) -> None: ...
    def setProgressText(self, text: str, /) -> None: ...
    def pushWarning(self, text: str, /) -> None: ...


class Failure(Exception):
    """Why there is no answer, in one line."""


def run(words: Sequence[str], folder: Path, feedback: Feedback) -> list[str]:
    """The lines of the answer, or none if it is cancelled. Scratch files go in `folder`."""
    scratch = dict.fromkeys(["TMPDIR", "TEMP"], str(folder))
    try:
        process = subprocess.Popen(
            words,
            cwd=folder,
            env={**os.environ, **scratch, "BREACHWAY_PROGRESS": "lines"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        raise Failure(f"{words[0]}: {error.strerror}") from None
    with process:
        threading.Thread(target=end_on_cancel, args=(process, feedback), daemon=True).start()
        answer, last_note = listen(process, feedback)
    if feedback.isCanceled():
        return []
    if process.returncode in EXPLAINED and last_note:
        raise Failure(last_note)
    if process.returncode != 0:
        for line in filter(None, [last_note, *answer]):
            feedback.pushWarning(line)
        raise Failure(f"Breachway stopped unexpectedly, with exit code {process.returncode}")
    if last_note:
        feedback.pushWarning(last_note)
    return answer


def listen(process: subprocess.Popen[str], feedback: Feedback) -> tuple[list[str], str]:
    """The answer, and the last note. That is held back, since it may turn out to be the error."""
    answer: list[str] = []
    note = stage = ""
    for ended in process.stdout or ():
        line = ended.rstrip("\n")
        if note:
            feedback.pushWarning(note)
        note = ""
        if line.startswith(PREFIX):
            note = line.removeprefix(PREFIX)
        elif progress := PROGRESS.fullmatch(line):
            feedback.setProgress(int(progress[1]))
            # QGIS logs each text, so the figures in one are left out.
            words = re.match(r"[a-z ]*", progress[2])
            if words and words[0] != stage:
                stage = words[0]
                feedback.setProgressText(stage.strip().capitalize())
        else:
            answer.append(line)
    return answer, note


def end_on_cancel(process: subprocess.Popen[str], feedback: Feedback) -> None:
    while not feedback.isCanceled():
        if ends_within(process, 0.1):
            return
    process.terminate()
    if not ends_within(process, GRACE):
        process.kill()


def ends_within(process: subprocess.Popen[str], seconds: float) -> bool:
    try:
        process.wait(seconds)
    except subprocess.TimeoutExpired:
        return False
    return True
