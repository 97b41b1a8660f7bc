"""Games played with no window."""

from maze_game.play.game import Game
from maze_game.play.status import status


def played(level, moves, thinks=True, **settings):
    game = Game(level, **settings)
    game.wins = []
    game.on_win = lambda stars, seconds: game.wins.append(stars)
    for move in moves:
        assert game.move(move)
        if thinks:
            game.job.run()
    return game


def asked(game, *kinds):
    for kind in kinds:
        game.ask(kind)
    game.job.run()
    return status(game)


def sentence(game, *kinds):
    return str(asked(game, *kinds).note.message)


def play_out(game):
    game.job.run()
    game.clear_pencil()
    assert all(map(game.move, game.position.verdict.moves))
    game.job.run()


def win(session):
    play_out(session.game)
    session.record()


def win_by_hints(game):
    """Go back when told to, and otherwise make the move that the hints have led to."""
    for _ in range(500):
        if game.is_won:
            return
        if game.rules.sketching:
            asked(game, "hint")
        elif asked(game, "hint").remedy:
            asked(game, "recover")
        elif not game.is_won and asked(game, "hint").tone == "hint":
            assert game.move(game.position.verdict.moves[0])
