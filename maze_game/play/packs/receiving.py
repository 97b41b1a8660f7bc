"""Keeping a pack that was opened from a file or a paste."""

from hashlib import sha256

from maze_game.core.message import Message
from maze_game.core.search import Search
from maze_game.importing.packs import Contents
from maze_game.play.packs.kept import KeptLevel, KeptPack, kept_packs, modes_of, save_pack
from maze_game.storage.progress import Progress

KEY_LENGTH = 16


def receive_pack(progress: Progress, contents: Contents) -> Search[KeptPack]:
    """Keep a pack, but not twice. If the player's own has the same boards, that stays as it is."""
    levels, kept = [found.level for found in contents.levels], []
    for level in levels:
        kept.append(KeptLevel.of(level))
        yield
    boards, packs = [level.board_key for level in kept], kept_packs(progress)
    for pack in packs.values():
        if pack.is_own and pack.board_keys == boards:
            return pack
    key = sha256(" ".join(boards).encode()).hexdigest()[:KEY_LENGTH]
    title = contents.title or (packs[key].given_title if key in packs else "")
    pack = KeptPack(key, title, False, modes_of(levels), kept)
    save_pack(progress, pack)
    return pack


def opening_notices(pack: KeptPack, contents: Contents) -> list[Message]:
    place = Message("levels.shelf" if pack.is_own else "levels.received")
    opened = Message("pack.opened", title=pack.title, n=pack.size, place=place)
    return [opened, *contents.warnings()]
