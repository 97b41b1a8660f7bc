import subprocess
import sys
import time
from collections import deque
from itertools import pairwise

import pytest

from maze_game.sound import speaker as speaker_module
from maze_game.sound.samples import RATE, mix, samples
from maze_game.sound.speaker import REST_AFTER_SECONDS, Speaker
from maze_game.sound.tunes import CLIMB, CLIMBING, FIXED, tune

from driver import PATIENCE_SECONDS


def mixed(notes, volume=1, count=480):
    waves = deque(samples(note, volume) for note in notes)
    blocks, stream = max(map(len, waves)) // count + 2, mix(waves)
    next(stream)
    return [sample for _ in range(blocks) for sample in stream.send(count)]


def heard_pitch(event, done):
    wave = samples(tune(event, done)[-1], 1)[-RATE // 10 :]
    return 10 * sum(a < 0 <= b for a, b in pairwise(wave))


def wait_for(is_done):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_done():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("event", [*CLIMBING, *FIXED])
def test_a_tune_is_short_and_soft_and_no_note_clicks(event):
    for note in {*tune(event, 0), *tune(event, 1)}:
        wave = samples(note, 1)[round(note.delay * RATE) :]
        peak, millisecond = max(map(abs, wave)), RATE // 1000
        assert wave[0] == 0 and max(map(abs, wave[:millisecond])) < peak / 4
        assert max(map(abs, wave[-millisecond:])) < peak / 1000
    whole = mixed(tune(event, 1))
    assert 0.1 < max(map(abs, whole)) < 0.5 and len(whole) < RATE * REST_AFTER_SECONDS / 2


def test_steps_climb_two_octaves_from_middle_c_and_undo_falls():
    pitches = [heard_pitch("step", n / CLIMB) for n in range(CLIMB + 1)]
    assert all(a < b for a, b in pairwise(pitches))
    assert pitches[::7] == pytest.approx([262, 523, 1047], abs=10)
    assert tune("step", 3) == tune("step", 1)  # far over par
    first, second = tune("undo", 0.5)
    assert first.hertz > second.hertz and first.delay < second.delay


def test_no_pile_of_notes_clips():
    assert 0.9 < max(map(abs, mixed(tune("step", 0) * 30))) <= 1


def test_the_mix_does_not_depend_on_the_size_of_the_buffer():
    notes = tune("number", 0)
    assert mixed(notes, count=97)[:11_000] == mixed(notes, count=480)[:11_000]


def test_half_the_volume_is_a_quarter_of_the_swing():
    loud, quiet = (max(mixed(tune("step", 0), volume)) for volume in (1, 0.5))
    assert quiet == pytest.approx(loud / 4, rel=0.05)


def test_the_device_takes_a_tune_rests_and_wakes_for_the_next(monkeypatch):
    taken = []

    def overheard(arrivals):
        stream = mix(arrivals)
        block = next(stream)
        while True:
            block = stream.send((yield block))
            taken.extend(block)

    monkeypatch.setattr(speaker_module, "mix", overheard)
    monkeypatch.setattr(speaker_module, "REST_AFTER_SECONDS", 0.05)
    speaker = Speaker()
    with speaker:
        for _ in range(2):
            taken.clear()
            wait_for(lambda: speaker.add("step") or speaker.play() or any(taken))
            wait_for(lambda: not speaker.device.running)
        assert speaker.device.backend == "Null"


@pytest.mark.parametrize(
    "fault",
    ["", "miniaudio.PlaybackDevice = no_device", "miniaudio.PlaybackDevice.start = unplugged"],
    ids=["in mid-tune", "with no device", "with the device unplugged"],
)
def test_the_process_ends_quietly(fault):
    script = f"""
import os, sys
sys.modules["numpy"] = None  # which only slows the import
import miniaudio
from maze_game.sound.speaker import Speaker

def unplugged(*_):
    raise miniaudio.MiniaudioError

def no_device(*_, **__):
    if sys.platform == "linux":
        os.write(2, b"ALSA lib confmisc.c:855:(parse_card) cannot find card '0'")
    unplugged()

{fault}
speaker = Speaker()
with speaker:
    speaker.add("win")
    speaker.play()
print("ended", end="", file=sys.stderr)
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, timeout=PATIENCE_SECONDS
    )
    assert (done.returncode, done.stderr) == (0, b"ended")
