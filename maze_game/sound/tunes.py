"""The notes that each event plays."""

from typing import NamedTuple

MIDDLE_C = 261.63  # hertz
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)  # semitones
CLIMB = 14  # degrees of the scale from an empty board to a full one: two octaves


class Note(NamedTuple):
    degree: int  # of the scale, from middle C
    delay: float = 0  # seconds after the event
    seconds: float = 0.16
    loudness: float = 1

    @property
    def hertz(self) -> float:
        octave, degree = divmod(self.degree, len(MAJOR_SCALE))
        return MIDDLE_C * 2 ** (octave + MAJOR_SCALE[degree] / 12)


# These are played higher as more of the level is done.
CLIMBING = {
    "step": (Note(0),),
    "undo": (Note(1, 0, 0.07, 0.5), Note(0, 0.05, 0.12, 0.6)),
    "number": (Note(0), Note(4, 0.06, 0.4, 0.8)),
    "pick": (Note(0, 0, 0.1), Note(2, 0.05, 0.1, 0.8), Note(4, 0.1, 0.25, 0.8)),
}
FIXED = {
    "refused": (Note(-3, 0, 0.08),),
    "break": (Note(-1, 0, 0.07), Note(0, 0, 0.07), Note(-4, 0.05, 0.16)),
    "gem": (Note(15, 0, 0.1, 0.6), Note(18, 0.07, 0.4, 0.6)),
    "warning": (Note(1, 0.12, 0.2), Note(-1, 0.27, 0.4)),
    "win": (
        *(Note(degree, 0.12 + 0.09 * n, 0.3, 0.8) for n, degree in enumerate((7, 9, 11))),
        *(Note(degree, 0.41, 0.9, 0.5) for degree in (7, 11, 14)),
    ),
}


def tune(event: str, done: float) -> list[Note]:
    """`done` is the share of the level that is behind the player."""
    if event in FIXED:
        return list(FIXED[event])
    rise = round(CLIMB * min(1, done))
    return [note._replace(degree=note.degree + rise) for note in CLIMBING[event]]
