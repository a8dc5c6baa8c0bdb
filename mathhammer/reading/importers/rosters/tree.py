"""The tree that .ros, .rosz and .json rosters share."""

import json
import re
import zlib
from collections.abc import Iterator, Mapping
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, ParseError
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from defusedxml import DefusedXmlException, ElementTree
from msgspec import Struct

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError
from mathhammer.reading.text import decoded

_AGAIN = "Export it again from BattleScribe or New Recruit."
_TEXT = "$text"
_FENCE = re.compile(r"^ {0,3}(?:```|~~~).*$", re.MULTILINE)
_LONGEST = 50_000  # characters of rules text: far more than is ever read, so none is read in part


class Branch(Struct, frozen=True, eq=False):
    """The roster, or a force, a selection, a profile or anything else in it."""

    attributes: Mapping[str, str]
    lists: Mapping[str, list["Branch"]]

    def __getitem__(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    @property
    def name(self) -> str:
        return self["name"]

    @property
    def text(self) -> str:
        return self[_TEXT]

    def each(self, what: str) -> list["Branch"]:
        """Returns one list of its children, such as "selections", "profiles" or "rules"."""
        return self.lists.get(what, [])

    def and_below(self, what: str = "selections") -> Iterator["Branch"]:
        yield self
        for branch in self.each(what):
            yield from branch.and_below(what)


def read_tree(data: bytes, suffix: str) -> Branch:
    if not data.strip():
        raise InputError(f"this file is empty. {_AGAIN}")
    if suffix == ".json":
        return _json_roster(data)
    return _xml_roster(_unzipped(data) if data.startswith(b"PK") else data)


def _unzipped(data: bytes) -> bytes:
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = [
                member
                for member in archive.infolist()
                if member.filename.lower().endswith(".ros") and "__MACOSX" not in member.filename
            ]
            # Only these two methods unpack no more than they are asked for.
            members = [m for m in members if m.compress_type in (ZIP_STORED, ZIP_DEFLATED)]
            if len(members) == 1:
                with archive.open(members[0]) as file:
                    data = file.read(limits.ROSTER_BYTES + 1)
    except (BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError):
        raise InputError(f"this zip is damaged, locked or cut short. {_AGAIN}") from None
    if len(members) != 1:
        raise InputError(f"this zip holds {len(members)} readable .ros files, not one. {_AGAIN}")
    if len(data) > limits.ROSTER_BYTES:
        megabytes = limits.ROSTER_BYTES // 10**6
        raise TooLargeError(f"it unpacks to more than {megabytes} MB, which is the limit.")
    return data


def _text(data: bytes) -> str:
    """Takes a roster that was pasted from a chat out of its Markdown fence."""
    text = decoded(data).strip()
    return text if text.startswith(("<", "{")) else _FENCE.split(text, 2)[:2][-1].strip()


def _xml_roster(data: bytes) -> Branch:
    try:
        root = ElementTree.fromstring(_text(data), forbid_dtd=True)
    except DefusedXmlException:
        raise InputError(f"this XML has a DOCTYPE, which no roster has. {_AGAIN}") from None
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"this is not XML, or it is cut short ({error}). {_AGAIN}") from None
    if _tag(root) != "roster":
        raise InputError(f"this XML is not a roster. {_AGAIN}")
    return _from_xml(root, 0)


def _from_xml(element: Element, depth: int) -> Branch:
    lists = {_tag(group): [_from_xml(e, _deeper(depth)) for e in group] for group in element}
    texts = {_tag(child): child.text or "" for child in element if _tag(child) == "description"}
    return _branch({**element.attrib, **texts, _TEXT: element.text or ""}, lists)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _json_roster(data: bytes) -> Branch:
    try:
        document = json.loads(_text(data), parse_int=str, parse_float=str)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise InputError(f"this is not JSON, or it is cut short ({error}). {_AGAIN}") from None
    if not (isinstance(document, dict) and isinstance(document.get("roster"), dict)):
        raise InputError(f"this JSON is not a roster. {_AGAIN}")
    return _from_json(document["roster"], 0)


def _from_json(entry: Mapping[str, Any], depth: int) -> Branch:
    attributes, lists = {}, {}
    for name, value in entry.items():
        if isinstance(value, str | bool):
            attributes[name] = value if isinstance(value, str) else str(value).lower()
        elif isinstance(value, list | dict):
            items = value if isinstance(value, list) else [value]
            lists[name] = [_from_json(i, _deeper(depth)) for i in items if isinstance(i, dict)]
    return _branch(attributes, lists)


def _branch(attributes: Mapping[str, str], lists: Mapping[str, list[Branch]]) -> Branch:
    """Builds a branch, leaving out whatever the builder hides or has none of."""
    shown = {
        name: [b for b in branches if b["hidden"] != "true" and b["number"] != "0"]
        for name, branches in lists.items()
    }
    return Branch(
        {
            name: text.strip()[: _LONGEST if name in (_TEXT, "description") else limits.TEXT]
            for name, text in attributes.items()
        },
        shown,
    )


def _deeper(depth: int) -> int:
    if depth >= limits.NESTING:
        raise _too_deep()
    return depth + 1


def _too_deep() -> TooLargeError:
    return TooLargeError(f"nested more than {limits.NESTING} deep, which is the limit.")
