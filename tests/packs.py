"""The shipped packs, for tests."""

from mathhammer.model.editions import Edition
from mathhammer.reading.packs.catalogue import Packs

PACKS = Packs(shipped_only=True)
ELEVENTH = PACKS[Edition.ELEVENTH]


def codexes(catalogue):
    """Yields each faction's rules, datasheets and detachments, read through the catalogue."""
    for name, shelf in catalogue.shelves.items():
        yield (
            catalogue.army_rules(name),
            [catalogue.sheet(listing) for listing in shelf.datasheets],
            [catalogue.detachment(name, own) for own in shelf.detachments],
        )


def every_rule(catalogue):
    for army_rules, sheets, detachments in codexes(catalogue):
        yield from army_rules
        yield from (rule for sheet in sheets for rule in sheet.rules)
        for each in detachments:
            yield from each.rules + each.stratagems
            yield from (rule for enhancement in each.enhancements for rule in enhancement.rules)
