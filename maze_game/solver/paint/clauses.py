"""A search that learns from its conflicts. It knows clauses, and nothing about boards.

A literal says that a variable is true, or that it is false; `literal ^ 1` says the opposite. A
clause is a list of literals of which at least one holds. The search guesses a literal, and follows
what the clauses then force. When a clause fails, it works out which earlier literals were to blame,
and keeps that as a new clause, so that it does not fail for the same reason again.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from maze_game.core.search import Search

Literal = int
Clause = list[Literal]
Check = Callable[[], Search[Clause | None]]  # a rule of the caller's: gives a clause that fails

TRUE, FALSE = 0, 1  # the two literals of a variable that is always true
LITERALS_PER_SLICE = 100
CONFLICTS_PER_RESTART = 50
FIRST_MEMORY = 2000  # learnt clauses; past this, the longer half is forgotten
MEMORY_GROWTH = 1.1  # above 1, so that any proof fits in the end


class Clauses:
    """Variables, clauses, and the search for values that satisfy them all."""

    def __init__(self) -> None:
        # These five are indexed by literal.
        self.holds: list[bool] = []
        self._partners: list[list[Literal]] = []  # the other literal of each clause of two
        self._watchers: list[list[Clause]] = []  # the longer clauses that have it first or second
        self._depth: list[int] = []  # how many guesses stood when it came to hold
        self._reason: list[Sequence[Literal]] = []  # the clause that forced it; empty for a guess

        self._trail: list[Literal] = []  # the literals that hold, oldest first
        self._guesses: list[int] = []  # the places on the trail of those that were guessed
        self._followed = 0  # how much of the trail has had its effects
        self._next_guess: dict[int, Literal] = {}  # by variable, the most urgent last
        self._learnt: list[Clause] = []
        self._memory = float(FIRST_MEMORY)
        self._is_impossible = False
        self.add([self.variable()])

    def variable(self) -> Literal:
        """The literal which says that a new variable is true."""
        literal = len(self.holds)
        self.holds += False, False
        self._partners += [], []
        self._watchers += [], []
        self._depth += 0, 0
        self._reason += (), ()
        self._next_guess[literal >> 1] = literal ^ 1
        return literal

    def guess_first(self, literals: Iterable[Literal]) -> None:
        """Put the variables of these literals before all others."""
        for literal in literals:
            self._next_guess[literal >> 1] = self._next_guess.pop(literal >> 1)

    def add(self, clause: Clause) -> None:
        """Require a clause. Call this before `satisfy`."""
        if len(clause) > 2:
            self._watchers[clause[0]].append(clause)
            self._watchers[clause[1]].append(clause)
        elif len(clause) == 2:
            self._partners[clause[0]].append(clause[1])
            self._partners[clause[1]].append(clause[0])
        elif not clause or self.holds[clause[0] ^ 1]:
            self._is_impossible = True
        elif not self.holds[clause[0]]:
            self._assign(clause[0], clause)

    def satisfy(self, check: Check) -> Search[bool]:
        """Whether some values satisfy the clauses and the `check`. They are left in `holds`."""
        conflicts, guesses = 0, self._open_guesses()
        while not self._is_impossible:
            yield
            failed = self._follow()
            if failed is None:
                if self._followed < len(self._trail):
                    continue
                failed = yield from check()
            if failed is not None:
                self._learn(failed)
                conflicts += 1
                if conflicts % CONFLICTS_PER_RESTART == 0:
                    self._restart()
                guesses = self._open_guesses()
            elif (guess := next(guesses, None)) is not None:
                self._guesses.append(len(self._trail))
                self._assign(guess, ())
            else:
                return True
        return False

    def _open_guesses(self) -> Iterator[Literal]:
        """The variables with no value yet, the most urgent first, each as it last was."""
        holds = self.holds
        for literal in reversed(self._next_guess.values()):
            if not holds[literal] and not holds[literal ^ 1]:
                yield literal

    def _assign(self, literal: Literal, reason: Sequence[Literal]) -> None:
        self.holds[literal] = True
        self._depth[literal] = len(self._guesses)
        self._reason[literal] = reason
        self._trail.append(literal)

    def _undo(self, depth: int) -> None:
        """Take back all but the first `depth` guesses, with what they forced."""
        if depth < len(self._guesses):
            holds, next_guess = self.holds, self._next_guess
            self._followed = place = self._guesses[depth]
            for literal in self._trail[place:]:
                holds[literal] = False
                next_guess[literal >> 1] = literal
            del self._trail[place:], self._guesses[depth:]

    def _follow(self) -> Clause | None:
        """Assign what the next slice of the trail forces. Returns a clause if one fails.

        A long clause can force nothing while two of its literals are not false. So it is looked at
        only when one of its first two turns false, and then tries to swap that for a spare.
        """
        holds, trail, assign = self.holds, self._trail, self._assign
        partners, watchers = self._partners, self._watchers
        for _ in range(LITERALS_PER_SLICE):
            if self._followed == len(trail):
                break
            false = trail[self._followed] ^ 1
            self._followed += 1
            for other in partners[false]:
                if not holds[other]:
                    if holds[other ^ 1]:
                        return [false, other]
                    assign(other, (false, other))
            watching = filter(None, watchers[false])  # a forgotten clause is empty
            kept = watchers[false] = []
            for clause in watching:
                other = clause[1] if clause[0] == false else clause[0]
                if holds[other]:
                    kept.append(clause)
                    continue
                for place in range(2, len(clause)):
                    spare = clause[place]
                    if not holds[spare ^ 1]:
                        clause[0], clause[1], clause[place] = other, spare, false
                        watchers[spare].append(clause)
                        break
                else:
                    kept.append(clause)
                    if holds[other ^ 1]:
                        kept += watching
                        return clause
                    assign(other, clause)
        return None

    def _learn(self, failed: Clause) -> None:
        """Learn a clause from a failed one, and go back to where it forces its first literal."""
        self._undo(max([self._depth[literal ^ 1] for literal in failed], default=0))
        if not self._guesses:
            self._is_impossible = True
            return
        latest, earlier = self._causes(failed)
        earlier.sort(key=self._depth.__getitem__, reverse=True)
        self._undo(self._depth[earlier[0]] if earlier else 0)
        clause = [cause ^ 1 for cause in (latest, *earlier)]
        self._assign(clause[0], clause)
        self.add(clause)
        self._learnt.append(clause)

    def _causes(self, failed: Sequence[Literal]) -> tuple[Literal, list[Literal]]:
        """Literals that cannot all hold: one from since the last guess, and some from before it.

        They begin as the opposites of a failed clause. The newest is replaced by the literals that
        forced it, until just one recent one is left.
        """
        holds, depth, reason = self.holds, self._depth, self._reason
        blamed: set[Literal] = set()
        newest_first = filter(blamed.__contains__, reversed(self._trail))
        earlier, recent, now = [], 0, len(self._guesses)
        while True:
            for literal in failed:
                cause = literal ^ 1
                if cause not in blamed and holds[cause] and depth[cause]:
                    blamed.add(cause)
                    if depth[cause] == now:
                        recent += 1
                    else:
                        earlier.append(cause)
            latest = next(newest_first)
            if recent == 1:
                break
            recent, failed = recent - 1, reason[latest]
        self.guess_first(blamed)
        return latest, [cause for cause in earlier if not self._follows_from(blamed, cause)]

    def _follows_from(self, blamed: set[Literal], cause: Literal) -> bool:
        """Whether a cause was forced by blamed literals alone, and so need not be named."""
        for literal in self._reason[cause]:
            if literal != cause and literal ^ 1 not in blamed and self._depth[literal ^ 1]:
                return False
        return bool(self._reason[cause])

    def _restart(self) -> None:
        """Take back every guess, so that the variables of recent conflicts are guessed first."""
        self._undo(0)
        if len(self._learnt) > self._memory:
            self._learnt.sort(key=len)
            for _ in range(len(self._learnt) // 2):
                self._learnt.pop().clear()
            self._memory *= MEMORY_GROWTH
