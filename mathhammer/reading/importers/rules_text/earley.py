"""Lark's Earley parser, given only the rules that a sentence could use."""

import re
from copy import copy
from typing import Any

from lark import Lark


class Parser:
    """Most of Earley's time goes on predicting rules whose words are nowhere in the sentence.

    Leaving those out changes no parse, and takes a third of the time.
    """

    def __init__(self, grammar: str, starts: list[str]) -> None:
        lark = Lark(grammar, start=starts, g_regex_flags=re.IGNORECASE)
        self._earley: Any = lark.parser.parser
        self._words = {t.name: re.compile(t.pattern.to_regexp(), re.I) for t in lark.terminals}
        self._needs = [(rule, {symbol.name for symbol in rule.expansion}) for rule in lark.rules]

    def parse(self, text: str, start: str) -> Any:
        found = {name for name, word in self._words.items() if word.search(text)}
        usable: set[int] = set()
        while new := [r for r, needs in self._needs if id(r) not in usable and needs <= found]:
            found.update(rule.origin.name for rule in new)
            usable.update(map(id, new))
        earley = copy(self._earley)  # another thread may be parsing too
        earley.predictions = {
            symbol: [rule for rule in rules if id(rule) in usable]
            for symbol, rules in self._earley.predictions.items()
        }
        return earley.parse(text, start)
