"""What the head of an answer says of how its armies were formed."""

from collections.abc import Iterable

from mathhammer.model.units import Caveat


def caveats_in_words(caveats: Iterable[Caveat]) -> tuple[str, ...]:
    """Says each once, and those of one topic in one sentence."""
    topics: dict[str, dict[str, None]] = {}
    for text, topic in caveats:
        topics.setdefault(topic, {})[text] = None
    plain = topics.pop("", {})
    return (*plain, *(f"{topic}: {'; '.join(texts)}." for topic, texts in topics.items()))
