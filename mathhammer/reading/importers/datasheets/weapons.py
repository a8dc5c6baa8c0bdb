"""A weapon's record, as the columns of figures that a datasheet prints."""

from collections.abc import Sequence

from mathhammer.reading.importers.building import Columns
from mathhammer.reading.importers.datasheets.records import Record


def modes_of(weapon: str, halves: Sequence[Record]) -> list[tuple[str, Columns]]:
    return [_mode(weapon, profile) for half in halves for profile in half["profiles"]]


def _mode(weapon: str, profile: Record) -> tuple[str, Columns]:
    keywords = [_keyword(k) for k in profile.get("keywords", ()) if k["keyword_id"] != "hunter"]
    if prey := (profile.get("target_restrictions") or {}).get("required_keywords_any"):
        keywords.append(f"hunter: {'/'.join(prey)}".lower())
    columns = {name.lower(): str(value) for name, value in profile["stats"].items() if value}
    columns |= {"range": str(profile["range"]), "keywords": ", ".join(keywords)}
    columns["skill"] = columns.get("bs") or columns.get("ws", "")
    name = profile["name"].lower().removeprefix(weapon.lower()).strip(" -–")
    return name or ("melee" if profile["range"] == "Melee" else "ranged"), columns


def _keyword(keyword: Record) -> str:
    name, given = keyword["keyword_id"].replace("-", " "), keyword.get("parameters", {})
    if name == "anti":
        return f"anti-{given['target_keyword'].lower()} {given['threshold']}+"
    phrase = f"{name} {given.get('value', '')}".strip()
    if only := given.get("required_target_keywords_any"):
        phrase += f": {'/'.join(only).lower()}"
    if never := given.get("excluded_target_keywords"):
        phrase += f": non-{'/'.join(never).lower()}"
    return phrase
