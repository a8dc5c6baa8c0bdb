"""A difference between two descriptions of units: what `check` blames, and what `diff` lists."""

from msgspec import Struct


class InputChange(Struct, frozen=True):
    """None stands for a figure that is absent. With no `figure`, the whole subject came or went."""

    subject: str  # a unit, a model, a weapon, or the options
    figure: str
    before: str | None
    after: str | None

    def __str__(self) -> str:
        if not self.figure:
            return f"{self.subject}: {'added' if self.before is None else 'removed'}"
        return f"{self.subject}: {self.figure} {self.before or 'none'} → {self.after or 'none'}"
