"""The licences of everything inside the executable, as their owners ship them, for `build.spec`."""

import json
import shutil
import subprocess
import sys
import sysconfig
import tkinter
from importlib.metadata import distribution
from pathlib import Path

DEPENDENCIES = ("platformdirs", "filelock", "miniaudio", "webencodings")  # as imported too
PACKAGES = ("pillow", *DEPENDENCIES, "cffi", "pyinstaller")
NOT_TEXT = (".docx", ".rtf", ".pdf")
BASE = Path(sys.base_prefix)


def licence_text(root, libraries):
    sections = {"Maze Game": [root / "LICENSE"], "Python": _python()}
    sections |= {name: _wheel(name) for name in PACKAGES}
    sections |= _debian(libraries) | _conda(libraries)
    if not any(name.startswith(("tk", "libtk")) for name in sections):
        sections["Tcl and Tk"] = _tcl()
    if missing := [name for name, files in sections.items() if not files]:
        print("No licence file was found for:", ", ".join(missing), file=sys.stderr)
    return "\n\n".join(
        f"===== {name} =====\n\n{path.read_text(encoding='utf-8', errors='replace')}"
        for name, files in sections.items()
        for path in files
    )


def _python():
    library = Path(sysconfig.get_path("stdlib"))
    return [*library.glob("LICENSE.txt"), *BASE.glob("LICENSE*.txt")][:1]


def _tcl():
    library = Path(tkinter.Tcl().eval("info library"))
    return sorted(library.parent.rglob("license.terms"))[:1]


def _wheel(name):
    files = distribution(name).files
    return [Path(file.locate()) for file in files if file.name.startswith(("LICEN", "COPYING"))]


def _debian(libraries):
    if not shutil.which("dpkg"):
        return {}
    patterns = [f"*/{Path(library).name}" for library in libraries if library.startswith("/lib")]
    owners = subprocess.run(
        ["dpkg", "--search", *libraries, *patterns], capture_output=True, text=True, check=False
    )
    packages = sorted({line.split(":")[0] for line in owners.stdout.splitlines()})
    return {name: list(Path("/usr/share/doc", name).glob("copyright")) for name in packages}


def _conda(libraries):
    bundled = {Path(library).name.lower() for library in libraries}
    sections = {}
    for record in sorted(BASE.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if any(Path(file).name.lower() in bundled for file in package["files"]):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            files = (path for path in sorted(folder.rglob("*")) if path.is_file())
            sections[package["name"]] = [
                path for path in files if path.suffix.lower() not in NOT_TEXT
            ]
    return sections
