"""Makes Game Datacards' files a pack, and says what has changed."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, as_completed
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.analysis.batch import Workers
from mathhammer.analysis.inputs import describe_codex, differences
from mathhammer.engines.sampling import SILENT, Progress
from mathhammer.errors import InputError, MachineError, located
from mathhammer.model.armies import Codex
from mathhammer.model.editions import Edition
from mathhammer.reading.importers.datacards.attachments import Overview, overview_of
from mathhammer.reading.importers.datacards.codices import Known, convert
from mathhammer.reading.importers.datacards.fetching import NEWEST, Fetched, fetch
from mathhammer.reading.importers.datacards.files import FactionFile, open_file
from mathhammer.reading.packs import catalogue
from mathhammer.reading.packs.files import read_datasheet, read_detachment, read_faction
from mathhammer.reading.packs.index import (
    DETACHMENTS,
    FACTION_FILE,
    INDEX,
    UNITS,
    Shelf,
    file_name,
    read_index,
)
from mathhammer.reading.packs.replacing import drafts_in, put_in_place, remove_pack
from mathhammer.reading.packs.writing import write_codex
from mathhammer.reading.profiles.writing import Fields
from mathhammer.reading.text import shown
from mathhammer.results.inputs import InputChange
from mathhammer.results.update import FactionUpdate, Update


class _Job(NamedTuple):
    file: Fetched
    known: tuple[Shelf | None, ...]  # in the order of the fields of Known
    overview: Overview
    drafts: Path


def update(
    source: str | None,
    output: str | None,
    force: bool,
    reset: bool,
    bar: Callable[[str], AbstractContextManager[Progress]] = lambda _: nullcontext(SILENT),
    may_spawn: bool = False,
) -> Update:
    """Changes the user's pack, or the one in `output`. On any error, that pack stays as it was."""
    if reset and (source is not None or output is not None or force):
        raise InputError("--reset goes with no other option.")
    if "" in (source, output):
        raise InputError(f"--{'from' if source == '' else 'output'} is empty. Name a folder.")
    if reset:
        return _reset()
    if output is None:
        with suppress(OSError):
            catalogue.user_folder().mkdir(parents=True, exist_ok=True)
            (catalogue.user_folder() / catalogue.LAST_TRY).write_text(str(date.today()), "utf-8")
    with bar("Fetching") as progress:
        files = fetch(source or NEWEST, progress.advance)
    with bar("Converting") as progress:
        workers = Workers(progress=progress, may_spawn=may_spawn)
        return _take(files, Path(output).expanduser() if output else None, force, workers)


def _take(files: Sequence[Fetched], output: Path | None, force: bool, workers: Workers) -> Update:
    opened = _opened(files)
    edition, dates = opened[0].edition, {file.faction: file.date for file in opened}
    root = output or catalogue.user_folder()
    pack = root if output and _is_pack(root, edition) else root / edition
    shipped, own = read_index(catalogue.SHIPPED / edition), read_index(pack)
    in_use = own if output else catalogue.shelves(edition, root)
    # A faction that the pack lacks starts from the shipped one, for the sake of its effects.
    known = shipped | in_use
    (other,) = (read_index(catalogue.SHIPPED / e) for e in catalogue.EDITIONS if e is not edition)

    def shelves(faction: str) -> tuple[Shelf | None, ...]:
        if not (old := known.get(faction)):
            return None, None, other.get(faction)
        ours = shipped.get(faction)
        return old, ours if ours and ours.folder != old.folder else None

    overview = overview_of(opened, (s.name for shelf in known.values() for s in shelf.datasheets))
    told = {}
    for faction, day in dates.items():
        before = (used.date or None) if (used := in_use.get(faction)) else None
        told[faction] = FactionUpdate(faction, before, day, not force and day < (before or ""))
    if taken := [file for file in files if not told[file.faction].skipped]:
        with drafts_in(pack) as drafts:
            jobs = [
                _Job(file, shelves(file.faction), overview, drafts)
                for file in sorted(taken, key=lambda file: -len(file.data))
            ]
            entries = []
            for entry, changes, notes in _shared(jobs, workers):
                name = entry["name"]
                if not (day := entry["date"]):
                    notes = (_of_unknown_age(told[name].before), *notes)
                if name in shipped and pack.resolve() != (catalogue.SHIPPED / edition).resolve():
                    day = max(day, shipped[name].date)  # so that a forced file is used
                entries.append(entry if day == entry["date"] else entry | {"stands_for": day})
                told[name] = replace(told[name], changes=changes, notes=notes)
            put_in_place(drafts, entries)
    return Update(shown(pack), str(edition), tuple(told[name] for name in sorted(told)))


def _of_unknown_age(before: str | None) -> str:
    took = f" It has replaced the data of {before}, which may have been newer." if before else ""
    cure = "Any later update replaces it, and --reset goes back to mathhammer's own data."
    return f"The file is dated in the future, so its age is unknown.{took} {cure}"


def _reset() -> Update:
    root = catalogue.user_folder()
    if root.resolve() == catalogue.SHIPPED.resolve():
        raise InputError("MATHHAMMER_DATA names the data that comes with mathhammer. Unset it.")
    for edition in catalogue.EDITIONS:
        remove_pack(root / edition)
    with suppress(OSError):
        (root / catalogue.LAST_ACCOUNT).unlink()
    return Update(shown(root))


def _opened(files: Sequence[Fetched]) -> list[FactionFile]:
    """Checks every file before any is used."""
    opened, editions = [], {}
    for file in files:
        with located(file.place):
            opened.append(open_file(file.data, file.faction))
        editions[opened[-1].edition] = file.place
    if len(editions) > 1:
        each = " and ".join(f"{place} is for {edition}" for edition, place in editions.items())
        raise InputError(f"{each}. Give the files of one edition at a time.")
    return opened


def _is_pack(folder: Path, edition: Edition) -> bool:
    """`--output` may name a folder of packs, or one edition's pack inside it."""
    if folder.name in catalogue.EDITIONS and folder.name != edition and (folder / INDEX).exists():
        raise InputError(
            f"{shown(folder)} is for {folder.name}, and these files are for {edition}."
        )
    return folder.name == edition or (folder / INDEX).exists()


_Done = tuple[Fields, tuple[InputChange, ...], tuple[str, ...]]


def _shared(jobs: Sequence[_Job], workers: Workers) -> list[_Done]:
    if not jobs[1:]:
        return [_convert(jobs[0])]
    try:
        with workers.pool() as pool:
            running = [pool.submit(_convert, job) for job in jobs]
            for done, future in enumerate(as_completed(running), 1):
                workers.progress.advance(done, len(jobs))
                future.result()  # the first error ends the run
            return [future.result() for future in running]
    except BrokenExecutor:
        raise MachineError("a worker process was stopped. The data is as it was.") from None


def _convert(job: _Job) -> _Done:
    known = Known(*(shelf.read() if shelf else None for shelf in job.known))
    old = known.old
    with located(job.file.place):
        file = open_file(job.file.data, job.file.faction)
        if file.date > str(date.today() + timedelta(days=1)):  # it cannot be the data's date
            file = replace(file, date="")
        codex, notes = convert(file, known, job.overview)
        folder = job.drafts / file_name(file.faction)
        entry = write_codex(codex, file.edition, folder)
        if faulty := dict(_not_read_back(entry, folder)):
            codex = _without(codex, list(faulty), old)
            kept = {each.name for each in codex.datasheets} | {d.name for d in codex.detachments}
            for name, why in faulty.items():
                fate = "kept as it was" if name in kept else "left out"
                notes.insert(0, f"{name} is {fate}, since it cannot be stored: {why}")
            entry = write_codex(codex, file.edition, folder)
        read_faction(folder / FACTION_FILE)
        if not codex.datasheets:
            raise InputError(f"none of its datasheets can be used. {' '.join(notes[:1])}")
    return entry, tuple(_changes(old, codex, file.edition)), tuple(notes)


def _not_read_back(entry: Fields, folder: Path) -> Iterator[tuple[str, str]]:
    """Yields each name and reason. An odd name or figure may mean something else in a file."""
    sheets = ((name, read_datasheet, UNITS, file) for name, file, *_ in entry["datasheets"])
    others = ((name, read_detachment, DETACHMENTS, f) for name, f in entry["detachments"].items())
    for name, read, kind, file in (*sheets, *others):
        try:
            read(folder / kind / file)
        except InputError as error:
            yield name, str(error).replace(shown(folder / kind / file), file)


def _without(codex: Codex, names: Sequence[str], old: Codex | None) -> Codex:
    """Puts the old datasheets and detachments of these names in place of the new."""
    old = old or Codex(codex.faction)
    return Codex(
        codex.faction,
        (
            *(s for s in codex.datasheets if s.name not in names),
            *(s for s in old.datasheets if s.name in names),
        ),
        (
            *(d for d in codex.detachments if d.name not in names),
            *(d for d in old.detachments if d.name in names),
        ),
    )


def _changes(old: Codex | None, new: Codex, edition: Edition) -> Iterator[InputChange]:
    before, after = describe_codex(old, edition) if old else {}, describe_codex(new, edition)
    for name in {**after, **before}:
        if name not in before or name not in after:
            yield InputChange(
                name, "", name if name in before else None, name if name in after else None
            )
            continue
        for change in differences(before[name], after[name]):
            is_named = f"{change.subject} / ".startswith(f"{name} / ")
            yield change if is_named else replace(change, subject=f"{name} / {change.subject}")
