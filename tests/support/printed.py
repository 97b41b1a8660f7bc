"""The pages of a booklet, read back by poppler, which shares no code with the writer."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PIL import Image


def pages_of(pdf):
    if not shutil.which("pdfimages"):
        pytest.skip("poppler is not installed")
    with TemporaryDirectory() as folder:
        subprocess.run(["pdfimages", pdf, Path(folder, "page")], check=True)
        return [_loaded(path) for path in sorted(Path(folder).iterdir())]


def _loaded(path):
    with Image.open(path) as picture:
        return picture.copy()
