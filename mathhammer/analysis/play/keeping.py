"""The file in which a game is kept."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from mathhammer.errors import InputError
from mathhammer.reading.games.files import Game, game_text, read_game
from mathhammer.reading.profiles.files import is_game
from mathhammer.reading.questions.library import SUFFIXES
from mathhammer.reading.text import read_bytes, shown
from mathhammer.reading.yaml_tree import parse_yaml, read_yaml
from mathhammer.saving import check_apart, check_writable, write_whole


class GameFile:
    """A game's file. It is written over only if unchanged since last seen, so no game is lost."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen = self._contents()

    @classmethod
    def new(cls, name: str | None, read: Iterable[Path], *, force: bool) -> "GameFile":
        """Picks a new game's file: by default the first free of game.yaml, game-2.yaml and on."""
        numbered = (Path(f"game-{n}.yaml" if n > 1 else "game.yaml") for n in count(1))
        path = Path(name).expanduser() if name else next(p for p in numbered if not p.exists())
        if path.suffix.lower() not in SUFFIXES:
            raise InputError(f"--save {shown(path)}: name a .yaml file.")
        check_writable(path)
        check_apart([path], read)
        if path.exists() and not force:
            raise InputError(
                f"{shown(path)} is there already. To go on with that game, run `mathhammer play "
                f"{shown(path)}`. For a new one, name another file, or add --force to replace it."
            )
        return cls(path)

    def read(self) -> Game:
        if self.path.suffix.lower() not in SUFFIXES or not is_game(root := read_yaml(self.path)):
            raise InputError(
                f"{shown(self.path)} is not a game. To start one, name the other army with --vs."
            )
        return read_game(root)

    def write(self, game: Game) -> None:
        if self._contents() not in (self._seen, None):
            raise InputError(f"{shown(self.path)} was changed elsewhere. Quit, and open it again.")
        write_whole(self.path, data := game_text(game).encode())
        self._seen = data

    def _contents(self) -> bytes | None:
        return read_bytes(self.path) if self.path.is_file() else None


def as_saved(game: Game, path: Path) -> Game:
    """Returns the game that its file would give, so that it is the same one when it is reopened."""
    return read_game(parse_yaml(game_text(game), shown(path)))
