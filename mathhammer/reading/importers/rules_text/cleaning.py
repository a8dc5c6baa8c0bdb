"""Rules text without its marks, as lines and sentences."""

import html
import re
import unicodedata

BULLET = "■ "
BREAK = "-"  # a line that stands for a picture or a table
COUNTS = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
)  # fmt: skip

_SIGNS = str.maketrans(
    {
        **dict.fromkeys("−‐‑‒–—", "-"),
        **dict.fromkeys("‘’‚′´`", "'"),
        **dict.fromkeys("“”„″", '"'),
        **dict.fromkeys("▪•◦●▫\x07", "■"),
        **dict.fromkeys("\u200b\ufeff\u00ad"),
    }
)
# Every repetition is bounded, so that the time taken is linear.
_KEYWORD = re.compile(r'<k>([^<]{0,200})</k>|\^\^([^^]{0,200})\^\^|class="kwb">([^<]{0,200})<')
_REWRITES = [
    (re.compile(pattern), standard)
    for pattern, standard in (
        (r"<li>", f"\n{BULLET}"),
        (r"<br ?/?>|</li>|</?ul>|</?p>|\r", "\n"),
        (r"</?[a-zA-Z][^<>]{0,200}>|[*^]", ""),
        (r"[^\S\n]+", " "),
        (r"(?m)^ ?- ?(?=[A-Z\[+])", BULLET),
        (r"■(?: ?■)? ?", f"\n{BULLET}"),
        (r"(?i)(?:designer's note|example):[^\n]*", ""),
        (r"(?i) ?\((?:see |this is not cumulative)[^()]{0,160}\)", ""),
        (r"(?i) ?\(excluding units with the lone operative[^()]{0,160}\)", ""),
        (r"\blf\b", "If"),
        (r"(?i)\breroll", "re-roll"),
        (r"(?i)half strength", "Half-strength"),
        (r"\b(this|the) (model|unit|bearer)s (?=[A-Z])", r"\1 \2's "),
        (r"''", '"'),
        (r" (?=[,.])", ""),
    )
]
_SENTENCE_END = re.compile(r"\.[')]?(?: |$)|; ")


def lines_of(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", html.unescape(_without_numbered(text)).translate(_SIGNS))
    text = _KEYWORD.sub(_in_capitals, text)
    for pattern, standard in _REWRITES:
        text = pattern.sub(standard, text)
    return [line for line in map(str.strip, text.split("\n")) if line.strip(BULLET)]


def sentences_of(line: str) -> list[str]:
    return [sentence for part in _SENTENCE_END.split(line) if (sentence := part.strip())]


def _without_numbered(text: str) -> str:
    """Python refuses to read a character reference of thousands of digits."""
    return re.sub(r"&#(?=\d{8})", "", text)


def _in_capitals(match: re.Match[str]) -> str:
    keyword = match[match.lastindex or 0]
    return match[0].replace(keyword, keyword.upper()) if keyword else match[0]
