"""The notes that each event plays."""

from typing import NamedTuple

from maze_game.core.event import Event

MIDDLE_C = 261.63  # hertz
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)  # semitones
CLIMB = 14  # degrees of the scale from an empty board to a full one: two octaves


class Beep(NamedTuple):
    degree: int  # of the scale, from middle C
    delay: float = 0  # seconds after the event
    seconds: float = 0.16
    loudness: float = 1

    @property
    def hertz(self) -> float:
        octave, degree = divmod(self.degree, len(MAJOR_SCALE))
        return MIDDLE_C * 2 ** (octave + MAJOR_SCALE[degree] / 12)


# These are played higher as more of the level is done. They leap by thirds and octaves, which
# sound well from every degree; a leap of four degrees is a tritone from B.
CLIMBING: dict[Event, tuple[Beep, ...]] = {
    "step": (Beep(0),),
    "roll": (*(Beep(n, 0.04 * n, 0.1, 0.7) for n in range(3)), Beep(7, 0.13, 0.22, 0.7)),
    "undo": (Beep(1, 0, 0.07, 0.5), Beep(0, 0.05, 0.12, 0.6)),
    "number": (Beep(0), Beep(7, 0.06, 0.4, 0.7)),
    "pick": (Beep(0, 0, 0.1), Beep(2, 0.05, 0.1, 0.8), Beep(7, 0.1, 0.25, 0.7)),
}
# These stay above 400 Hz or so, since a small loudspeaker plays little below that.
FIXED: dict[Event, tuple[Beep, ...]] = {
    "refused": (Beep(6, 0, 0.1, 0.8), Beep(7, 0, 0.1, 0.8)),
    "break": (Beep(9, 0, 0.07, 0.7), Beep(10, 0, 0.07, 0.7), Beep(5, 0.05, 0.16)),
    "gem": (Beep(15, 0, 0.1, 0.6), Beep(18, 0.07, 0.4, 0.6)),
    "warning": (Beep(8, 0.12, 0.2, 0.8), Beep(6, 0.27, 0.4, 0.8)),
    "win": (
        *(Beep(7, 0.12, 0.3, 0.8), Beep(9, 0.21, 0.3, 0.8), Beep(11, 0.3, 0.3, 0.8)),  # a run up
        *(Beep(degree, 0.41, 0.9, 0.5) for degree in (7, 11, 14)),  # and a chord
    ),
}


def tune(event: Event, done: float) -> list[Beep]:
    """The notes for an event. `done` is the share of the level that is behind the player."""
    if event in FIXED:
        return list(FIXED[event])
    rise = round(CLIMB * min(1, done))
    return [note._replace(degree=note.degree + rise) for note in CLIMBING[event]]
