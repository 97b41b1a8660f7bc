"""Notes as samples from -1 to 1, and the mix of those that are sounding."""

from array import array
from collections import deque
from collections.abc import Generator, Sequence
from functools import lru_cache
from itertools import repeat, zip_longest
from math import sin, tanh, tau

from maze_game.sound.tunes import Beep

RATE = 24_000  # samples a second
PEAK = 0.3  # of one note at full volume, which leaves room for a chord
OVERTONE = 0.2  # the share of a note that sounds an octave higher
ATTACK_SECONDS = 0.006  # any quicker would click


@lru_cache(maxsize=64)
def samples(note: Beep, volume: float) -> Sequence[float]:
    """A note's wave, like a wooden bar's: the overtone fades first, and both ends are silent."""
    count = round(note.seconds * RATE)
    angle = tau * note.hertz / RATE  # from one sample to the next
    peak = PEAK * note.loudness * volume**2  # squared, so that the steps sound even
    attack = ATTACK_SECONDS * RATE
    wave = array("f", repeat(0, round(note.delay * RATE)))
    for n in range(count):
        fade = (1 - n / count) ** 3
        tone = (1 - OVERTONE) * sin(angle * n) + OVERTONE * fade * sin(2 * angle * n)
        wave.append(peak * min(1, n / attack) * fade * tone)
    return wave


def mix(arrivals: deque[Sequence[float]]) -> Generator[Sequence[float], int, None]:
    """Mix waves for the device, which sends a count of samples. A thread may add to `arrivals`."""
    sounding: list[Sequence[float]] = []
    count = yield ()
    while True:
        while arrivals:
            sounding.append(arrivals.popleft())
        columns = zip_longest(repeat(0, count), *(wave[:count] for wave in sounding), fillvalue=0)
        sounding = [wave[count:] for wave in sounding if len(wave) > count]
        count = yield array("f", map(tanh, map(sum, columns)))  # so that no pile of notes can clip
