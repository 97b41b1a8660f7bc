"""What the window needs from the desktop: its scale, its file dialog and its clipboard."""

import subprocess
import sys

import pytest

from driver import PATIENCE_SECONDS

x11_only = pytest.mark.skipif(sys.platform != "linux", reason="only X11 has this fault")
OPEN_A_WINDOW = """
import tkinter
from maze_game.storage.progress import Progress
from maze_game.ui.window import Window
root = tkinter.Tk()
window = Window(root, Progress(), lambda: None)
"""


def output_of(script):
    """Of a process of its own, since these faults outlast a window."""
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, text=True, timeout=PATIENCE_SECONDS).split()


@x11_only
def test_a_desktop_scaled_by_xft_dpi_gets_a_larger_window_and_text_of_the_size_asked(
    launch, tmp_path, monkeypatch
):
    usual = launch().window
    resources = tmp_path / "resources"
    resources.write_text("Xft.dpi: 192\n")
    monkeypatch.setenv("XENVIRONMENT", str(resources))
    width, line = output_of(
        "import tkinter; tkinter.Misc.winfo_screenwidth = lambda _: 3840\n"
        "tkinter.Misc.winfo_screenheight = lambda _: 2160"
        f"{OPEN_A_WINDOW}print(window.size[0], window.painter.fonts.font(40).metrics('linespace'))"
    )
    assert int(width) == 1800
    assert int(line) == pytest.approx(usual.painter.fonts.font(40).metrics("linespace"), abs=2)


@x11_only
@pytest.mark.usefixtures("xvfb")
def test_closing_the_window_ends_a_file_dialog_that_is_opened_a_second_time():
    script = """
def once_open(command):
    root.tk.eval("proc poll {} {if {[grab current] ne {}} {%s} else {after 10 poll}}" % command)
    root.tk.eval("after 10 poll")

once_open(".__tk_filedialog.contents.f2.cancel invoke")
print(window.choose_file())
once_open("destroy .")
try:
    window.choose_file()
except tkinter.TclError:
    print("closed")
"""
    assert output_of(OPEN_A_WINDOW + script) == ["None", "closed"]


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the desktop keeps the clipboard")
def test_copied_text_outlives_the_game_on_windows():
    copy_and_quit = "root.after(0, lambda: (window.copy('MZ2'), root.destroy())); root.mainloop()"
    output_of(OPEN_A_WINDOW + copy_and_quit)
    assert output_of(f"{OPEN_A_WINDOW}print(window.pasted())") == ["MZ2"]
