"""`pyinstaller build.spec` fills `dist/`: one file on Linux, two on Windows, an app on macOS."""

import shutil
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path

from packaging.version import Version
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

ROOT, WORK, DIST = Path(CONF["specpath"]), Path(CONF["workpath"]), Path(CONF["distpath"])
sys.path[:0] = [str(ROOT), str(ROOT / "scripts")]

from bundled_licences import DEPENDENCIES, licence_text  # noqa: E402

from maze_game import __version__  # noqa: E402
from maze_game.core.message import LANGUAGES  # noqa: E402
from maze_game.core.resources import LICENCES  # noqa: E402

UNUSED_MODULES = """
    ssl _ssl _hashlib multiprocessing xml pyexpat sqlite3 bz2 _bz2 lzma _lzma compression.zstd _zstd
    tarfile csv _csv ftplib _pydecimal readline curses unittest doctest pydoc pdb tracemalloc
    setuptools pkg_resources numpy defusedxml olefile
    PIL._avif PIL._imagingcms PIL._imagingmorph PIL.ImageCms PIL.ImageQt
    PIL.ImageShow
""".split()  # noqa: SIM905
USED_PLUGINS = ("Png", "Jpeg", "Gif", "Bmp", "WebP", "Pdf", "Mpo", "Tiff")  # the last two for JPEG
UNUSED_FILES = ("_tcl_data/tzdata/*", "_tcl_data/msgs/*", "_tcl_data/http*", "_tcl_data/opt*")
UNUSED_FILES += ("_tk_data/images/*", "*tcl8/*http*", "*tcl8/*tcltest*", "*tcl8/*platform*")
UNUSED_FILES += tuple(
    f"_tcl_data/encoding/{name}*"
    for name in ("big5", "cns", "euc-cn", "euc-jp", "gb", "iso2022", "jis", "mac", "shiftjis")
)
# Every Linux desktop has these, and only its own copies understand its fonts.
SYSTEM_LIBRARIES = ("X11", "Xau", "Xdmcp", "Xext", "Xrender", "xcb", "bsd", "md", "fontconfig")
SYSTEM_LIBRARIES += ("freetype", "expat", "png16", "brotlidec", "brotlicommon", "z", "uuid")
SYSTEM_LIBRARIES += ("mvec",)  # part of glibc, and must match the rest of it
UNUSED_FILES += tuple(f"lib{name}.so*" for name in SYSTEM_LIBRARIES)
UNUSED_FILES += ("ucrtbase.dll", "api-ms-win-*")  # part of Windows 10


def unused_plugins():
    import PIL

    plugins = (path.stem for path in Path(PIL.__file__).parent.glob("*ImagePlugin.py"))
    return [f"PIL.{name}" for name in plugins if name[: -len("ImagePlugin")] not in USED_PLUGINS]


def check_that_nothing_needs(excluded, bundled):
    """Import the whole game without these modules, so that a wrong exclusion fails the build."""
    ours = [name for name, _, _ in bundled if name.startswith("maze_game")]
    wanted = [*ours, *DEPENDENCIES, *(f"PIL.{name}ImagePlugin" for name in USED_PLUGINS)]
    script = f"import sys, importlib; sys.modules.update(dict.fromkeys({excluded}))\n"
    script += f"for name in {wanted}: vars(importlib.import_module(name))"  # `vars` loads it
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def used(entries):
    def is_unused(name):
        return any(fnmatch(Path(name).as_posix(), pattern) for pattern in UNUSED_FILES)

    return [entry for entry in entries if not is_unused(entry[0])]


def stripped(name, source, kind):
    """Without symbols. Libraries that Pillow brings were patched, and `strip` can spoil them."""
    if sys.platform != "linux" or kind == "SYMLINK" or name.startswith("pillow.libs"):
        return name, source, kind
    copy = WORK / "stripped" / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, copy)
    subprocess.run(["strip", "--strip-unneeded", copy], check=True)
    return name, str(copy), kind


def windows_version(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*Version(__version__).release, 0)
    facts = {
        "CompanyName": "The Maze Game authors",
        "FileDescription": "Maze Game",
        "FileVersion": __version__,
        "LegalCopyright": "MIT licence",
        "OriginalFilename": f"{name}.exe",
        "ProductName": "Maze Game",
        "ProductVersion": __version__,
    }
    english = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([english]), languages]
    )


found = Analysis(
    [str(ROOT / "maze_game" / "executable.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "maze_game/assets")],
    hiddenimports=["PIL._tkinter_finder", "_cffi_backend"],
    excludes=[*UNUSED_MODULES, *unused_plugins()],
    optimize=2,
)
check_that_nothing_needs(UNUSED_MODULES, found.pure)
libraries = used(found.binaries)

DIST.mkdir(exist_ok=True)
licences = DIST / LICENCES.name
licences.write_text(licence_text(ROOT, [source for _, source, _ in libraries]), encoding="utf-8")

program = [PYZ(found.pure), found.scripts]
contents = [
    [stripped(*library) for library in libraries],
    [*used(found.datas), (f"maze_game/assets/{licences.name}", str(licences), "DATA")],
]
options = {"name": "maze-game", "console": False, "upx": False}

if sys.platform == "win32":
    # A shell neither waits for a windowed program nor lends it the keyboard, hence the twin.
    for name, console in (("maze-game", False), ("maze-game-console", True)):
        options |= {"name": name, "console": console, "version": windows_version(name)}
        EXE(*program, *contents, icon=str(ROOT / "assets" / "icon.ico"), **options)
elif sys.platform == "darwin":
    any_file = {
        "CFBundleTypeName": "Maze",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",  # never the default for a type of file
        "LSItemContentTypes": ["public.data"],
    }
    BUNDLE(
        COLLECT(EXE(*program, exclude_binaries=True, **options), *contents, name="maze-game"),
        name="Maze Game.app",
        icon=str(ROOT / "assets" / "icon.png"),
        bundle_identifier="game.maze",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [any_file],
            # macOS tells an app only of the languages that it lists.
            "CFBundleDevelopmentRegion": "en",
            "CFBundleLocalizations": list(LANGUAGES),
        },
    )
else:
    EXE(*program, *contents, **options)
