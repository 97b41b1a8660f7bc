"""Times and results, in words."""

from datetime import date

from maze_game.core.message import Message
from maze_game.play.daily import streak
from maze_game.play.game import MOST_STARS
from maze_game.play.session import Session


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def daily_result(session: Session, language: str) -> str:
    """A few lines for a friend, which give nothing of the board away."""
    game, origin, progress = session.game, session.origin, session.progress
    style = Message(f"style.{origin.style or 'plain'}")
    lines = [Message("daily.result", day=origin.day, style=style).render(language)]
    lines.append(("★" * game.stars).ljust(MOST_STARS, "☆"))
    if progress.settings.show_time:
        lines[-1] += f" {clock_time(game.seconds)}"
    if length := streak(progress.days, date.today()):
        lines.append(Message("menu.streak", n=length).render(language))
    return "\n".join(lines)
