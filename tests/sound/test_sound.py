import subprocess
import sys
import time
from collections import deque
from itertools import combinations, pairwise
from math import exp, log2, log10, tau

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


def decibels_on_a_small_loudspeaker(notes, cut_off=500):
    wave, kept = mixed(notes), exp(-tau * cut_off / RATE)
    for _ in range(2):  # each pass takes off 6 dB an octave below the cut-off
        filtered = [0]
        for before, sample in pairwise(wave):
            filtered.append(kept * (filtered[-1] + sample - before))
        wave = filtered
    return 10 * log10(sum(sample**2 for sample in wave))


@pytest.mark.parametrize("event", FIXED)
def test_a_small_loudspeaker_plays_every_event_about_as_loud_as_a_step(event):
    step = decibels_on_a_small_loudspeaker(tune("step", 0.5))
    assert decibels_on_a_small_loudspeaker(tune(event, 0)) > step - 3


@pytest.mark.parametrize("event", CLIMBING)
def test_no_chime_is_a_tritone_at_any_pitch(event):
    for rise in range(CLIMB + 1):
        for one, other in combinations(tune(event, rise / CLIMB), 2):
            assert round(12 * log2(other.hertz / one.hertz)) % 12 != 6


@pytest.fixture
def devices(monkeypatch):
    """The null devices that the speaker has tried to open, each with the samples that it took."""
    import miniaudio

    class Device(miniaudio.PlaybackDevice):
        opened, faults = [], []

        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            self.fault, self.taken = self.faults.pop() if self.faults else "", []
            self.opened.append(self)
            if self.fault == "is missing":
                self.close()
                raise miniaudio.MiniaudioError

        def start(self, stream):
            def overheard():
                count = yield ()
                while self.fault != "stops" or not self.running:
                    block = () if self.fault else stream.send(count)
                    self.taken += block
                    count = yield block
                self.running = False  # as miniaudio does when the system stops a device

            next(blocks := overheard())
            super().start(blocks)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    return Device


def test_the_device_is_closed_at_rest_and_the_next_note_opens_another(devices, monkeypatch):
    monkeypatch.setattr(speaker_module, "REST_AFTER_SECONDS", 0.15)
    speaker = Speaker()
    with speaker:
        for count in (1, 2):
            speaker.add("step")
            speaker.play()
            wait_for(lambda count=count: len(devices.opened) == count)
            wait_for(lambda: devices.opened[-1]._device is None)
    assert [(device.backend, any(device.taken)) for device in devices.opened] == [
        ("Null", True)
    ] * 2


@pytest.mark.parametrize("fault", ["is missing", "stops", "stalls"])
def test_sound_returns_in_mid_play_after_a_device_fails(devices, monkeypatch, fault):
    def is_heard():
        speaker.add("step")
        speaker.play()
        return any(any(device.taken) for device in devices.opened)

    monkeypatch.setattr(speaker_module, "STALLED_SECONDS", 0.1 if fault == "stalls" else 3600)
    devices.faults.append(fault)
    speaker = Speaker()
    with speaker:
        wait_for(is_heard)
    assert [device.fault for device in devices.opened[:2]] == [fault, ""]


@pytest.mark.parametrize(
    "fault",
    ["", "miniaudio.PlaybackDevice = no_device", "miniaudio.PlaybackDevice.start = unplugged"],
    ids=["in mid-tune", "with no device", "with the device unplugged"],
)
def test_the_process_ends_quietly(fault):
    script = f"""
import os, sys, time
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
    time.sleep(0.3)
print("ended", end="", file=sys.stderr)
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, timeout=PATIENCE_SECONDS
    )
    assert (done.returncode, done.stderr) == (0, b"ended")


def test_nothing_is_loaded_until_sound_is_turned_on():
    script = """
import sys
from maze_game.sound.speaker import Speaker

speaker = Speaker()
for speaker.volume in (0, 1):
    with speaker:
        speaker.add("step")
        speaker.play()
    print("miniaudio" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stdout.split() == [b"False", b"True"]
