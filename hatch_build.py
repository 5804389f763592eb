"""Compiles the language catalogues whenever the project is built or installed."""

from pathlib import Path
from runpy import run_path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Catalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        folder = Path(self.root, "core", "languages")
        run_path(str(folder / "compiling.py"))["compile_catalogues"](folder)
        build_data["artifacts"].append("core/languages/*.mo")
