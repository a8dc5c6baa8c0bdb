"""`update`, from a folder and from a server on loopback."""

import errno
import json
import threading
from datetime import date
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import mathhammer
from mathhammer import InputError, limits
from mathhammer.reading.importers.datacards import fetching
from mathhammer.reading.packs import replacing
from mathhammer.reading.packs.catalogue import LAST_TRY
from tests.datacards import STEADY, TODAY, faction, line, prices, rule, sheet

REAL = Path(__file__).parents[2] / "shared" / "data"


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("MATHHAMMER_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("NO_PROXY", "*")
    monkeypatch.setattr("mathhammer.analysis.update.NEWEST", str(tmp_path / "not the real address"))
    return tmp_path / "data"


@pytest.fixture
def cards(tmp_path):
    """Writes a faction's file, and returns the folder."""
    (folder := tmp_path / "cards").mkdir()

    def cards(*sheets, file="titan", **fields):
        text = json.dumps(faction(*(sheets or [sheet()]), file=file, **fields))
        (folder / f"{file}.json").write_text(text, "utf-8")
        return folder

    return cards


@pytest.fixture
def serve():
    servers = []

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    def serve(folder, answer=None):
        handler = type("Handler", (Quiet,), {"do_GET": answer} if answer else {})
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}/"

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


def damage():
    return mathhammer.attack("fen wardens", "T4 Sv7+ W20", exact=True).damage.mean


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("output", [None, "packs"])
def test_a_file_dated_in_the_future_bars_no_later_update(cards, output, tmp_path):
    def taken(day):
        folder = output and str(tmp_path / output)
        return mathhammer.update(str(cards(updated=day)), output=folder).factions[0]

    taken(TODAY)
    assert (
        f"replaced the data of {TODAY}, which may have been newer" in taken("2962-01-01").notes[0]
    )
    assert not taken("2961-01-01").skipped
    assert not taken("2020-01-01").skipped
    assert taken("2019-01-01").skipped


def test_no_answer_dates_the_data_of_a_file_that_is_dated_in_the_future(cards, run):
    mathhammer.update(cards(updated="2962-01-01"))
    for target in ("fen wardens", "marines"):
        assert mathhammer.attack("fen wardens", target).to_dict()["data"]["date"] is None
        assert "Data of an unknown date" in " ".join(
            run("attack", "fen wardens", target).stdout.split()
        )
    mathhammer.update(cards(updated="2020-01-01"))
    assert mathhammer.attack("fen wardens", "marines").data.date == "2020-01-01"


def test_questions_use_the_new_data_until_it_is_reset(cards, run, data):
    status, printed, _ = run(
        "update", "--from", cards(sheet(abilities={"other": [rule("Aim", STEADY)]}))
    )
    assert status == 0
    assert "Fen Wardens: added" in printed
    assert damage() == pytest.approx(10 * 5 / 6 / 2)
    assert mathhammer.attack("fen wardens", "marines").to_dict()["data"]["date"] <= TODAY
    assert not any(b"add 1 to the" in text.lower() for text in contents(data).values())
    (data / "11e" / "mine.txt").write_text("Not the pack's")
    assert run("update", "--reset").status == 0
    with pytest.raises(InputError, match="fen wardens"):
        damage()
    assert sorted(path.name for path in contents(data)) == [LAST_TRY, "mine.txt"]


def test_the_account_lists_what_changed(cards):
    mathhammer.update(cards())
    stats = [line("Fen Warden", t="5"), line("Fen Captain", t="5", w="3")]
    done = mathhammer.update(cards(sheet(stats=stats, points=prices(n5=95, n10=180))))
    assert list(map(str, done.changes)) == [
        "Fen Wardens: points 90 → 95",
        "Fen Wardens: toughness 4 → 5",
    ]
    assert mathhammer.update(cards(sheet(stats=stats, points=prices(n5=95, n10=180)))).changes == ()
    assert json.loads(json.dumps(done.to_dict()))["factions"][0]["date"] == TODAY


def test_a_long_account_is_cut_short_and_kept_whole_in_a_file(cards, run, data):
    printed = run("update", "--from", cards(*(sheet(f"Squad {n}") for n in range(20)))).stdout
    assert printed.count(": added") < 20
    assert (data / "last-changes.txt").read_text("utf-8").count(": added") == 20


def test_an_older_file_is_skipped_unless_it_is_forced(cards, run, data):
    folder = cards(updated="2020-01-01")
    printed = run("update", "--from", folder).stdout
    assert "Skipped" in printed
    assert "--force" in printed
    assert contents(data) == {data / LAST_TRY: str(date.today()).encode()}
    assert run("update", "--from", folder, "--force").status == 0
    assert damage() == pytest.approx(10 * 2 / 3 / 2)


def test_a_faction_whose_file_is_absent_keeps_what_it_has(cards):
    folder = cards()
    mathhammer.update(folder)
    (folder / "titan.json").unlink()
    mathhammer.update(cards(sheet("Fen Guard"), file="votann"))
    assert damage() > 0


def test_another_pack_can_be_updated_and_not_the_user_s(cards, tmp_path, data):
    cards(sheet("Fen Guard"), file="votann")
    mathhammer.update(cards(), output=tmp_path / "packs")
    mathhammer.update(cards(sheet("Fen Toads")), output=tmp_path / "packs" / "11e")
    names = sorted(path.name for path in (tmp_path / "packs" / "11e").iterdir())
    assert names == ["adeptus-titanicus", "index.json", "leagues-of-votann"]
    assert [path.name for path in tmp_path.glob("packs/11e/adeptus*/units/*")] == ["fen-toads.yaml"]
    assert not data.exists()


def test_a_file_says_which_edition_it_is_for(cards):
    mathhammer.update(cards(source="40k-10e"))
    assert mathhammer.attack("fen wardens", "marines", edition="10e").damage.mean > 0
    with pytest.raises(InputError, match="fen wardens"):
        damage()
    with pytest.raises(InputError, match="one edition at a time"):
        mathhammer.update(cards(file="votann"))


def test_no_name_in_a_file_picks_a_path(cards, tmp_path, data):
    mathhammer.update(cards(sheet("../../../escape"), name="../../out", detachments=["/tmp/x"]))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cards", "data"]
    assert {path.parent.name for path in data.rglob("*.yaml")} <= {
        "adeptus-titanicus",
        "units",
        "detachments",
    }


def test_the_files_can_be_downloaded(cards, serve):
    assert [each.name for each in mathhammer.update(serve(cards())).factions] == [
        "Adeptus Titanicus"
    ]
    assert damage() > 0


def refuse(handler):
    handler.send_error(503)


def cut_short(handler):
    handler.send_response(200)
    handler.send_header("Content-Length", "1000")
    handler.end_headers()
    handler.wfile.write(b"{")


def keep_silent(handler):
    handler.rfile.read(1)  # until the client hangs up


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (refuse, "answered 503"),
        (cut_short, "closed connection"),
        (keep_silent, "no answer in time"),
    ],
)
def test_a_failed_download_leaves_the_pack_whole(
    answer, cause, cards, serve, run, data, monkeypatch
):
    monkeypatch.setattr(fetching, "_SILENCE", 0.2 if answer is keep_silent else 30)
    mathhammer.update(cards())
    before = contents(data)
    status, _, error = run("update", "--from", serve(cards(), answer))
    assert (status, contents(data)) == (2, before)
    assert cause in error


def test_a_download_has_a_limit_of_size(cards, serve, monkeypatch):
    monkeypatch.setattr(limits, "DATACARDS_BYTES", 1_000)
    with pytest.raises(mathhammer.TooLargeError, match=r"titan\.json: larger than"):
        mathhammer.update(serve(cards()))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(faction(sheet(), file="votann"))[:500], "cut short"),
        ("<html>Not found</html>", "not valid JSON"),
        ("[]", "no datasheets"),
        (json.dumps(faction(sheet(), file="orks")), "the file of Orks"),
        (json.dumps(faction(sheet(), file="votann", source="aos")), "not for 10th or 11th"),
        (json.dumps(faction(sheet(), file="votann", updated="soon")), "no date"),
        (json.dumps(faction(sheet(stats=[]), file="votann")), "none of its datasheets"),
    ],
    ids=lambda value: value[-14:],
)
def test_one_bad_file_leaves_the_pack_whole(text, cause, cards, run, data):
    mathhammer.update(cards())
    before, folder = contents(data), cards(sheet("Fen Guard"))
    (folder / "votann.json").write_text(text, "utf-8")
    status, _, error = run("update", "--from", folder)
    assert (status, contents(data)) == (2, before)
    assert "votann.json" in error
    assert cause in error


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_may_be_saved_in_another_encoding(encoding, cards):
    file = cards() / "titan.json"
    file.write_text(file.read_text("utf-8"), encoding)
    assert mathhammer.update(file.parent).changes


FULL = OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(("fault", "status"), [(FULL, 2), (KeyboardInterrupt(), 130)])
def test_a_full_disk_or_an_interruption_leaves_the_pack_whole(
    fault, status, cards, run, data, monkeypatch
):
    def fail(*_):
        raise fault

    mathhammer.update(cards())
    before, folder = contents(data), cards(sheet("Fen Guard"))
    monkeypatch.setattr(Path, "write_bytes", fail)
    done = run("update", "--from", folder)
    assert done.status == status and "The data is as it was." in done.stderr
    assert contents(data) == before


@pytest.mark.parametrize("fault", [FULL, KeyboardInterrupt()])
def test_the_new_pack_is_whole_even_if_its_folders_cannot_be_renamed(
    fault, cards, data, monkeypatch
):
    def fail(*_):
        raise fault

    with monkeypatch.context() as patch:
        patch.setattr(replacing.shutil, "copytree", fail)
        mathhammer.update(cards())
    assert damage() > 0
    mathhammer.update(cards())
    assert sorted(p.name for p in (data / "11e").iterdir()) == ["adeptus-titanicus", "index.json"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--from", "no-such-folder"], "cannot be opened"),
        (["--from", "."], "none of Game"),
        (["--reset", "--force"], "no other option"),
    ],
)
def test_a_wrong_option_is_named(arguments, cause, run):
    status, _, error = run("update", *arguments)
    assert status == 2
    assert cause in error


@pytest.mark.slow
@pytest.mark.skipif(not (REAL / "datacards-june").is_dir(), reason="needs Game Datacards' files")
def test_june_s_real_files_can_be_brought_up_to_july_s(tmp_path):
    (july := tmp_path / "july").mkdir()
    for file in (REAL / "datacards-june").iterdir():
        (july / file.name).write_bytes((REAL / "datacards" / file.name).read_bytes())
    mathhammer.update(REAL / "datacards-june", force=True)
    done = mathhammer.update(july)
    assert [(each.before, each.date) for each in done.factions] == [
        ("2026-06-17", "2026-07-23")
    ] * 3
    assert any("points" in change.figure for change in done.changes)
    assert mathhammer.update(july).changes == ()


def test_an_enhancement_keeps_its_attachments_and_the_account_has_any_change(cards):
    def with_text(text):
        offer = {"name": "Stilts", "cost": "10", "detachment": "Bog Host", "description": text}
        return mathhammer.update(cards(sheet(), sheet("Fen Guard"), enhancements=[offer]))

    with_text("The bearer can be attached to a FEN WARDENS unit.")
    silent = with_text("The bearer is tall.")
    assert not silent.changes and "keeps its attachments" in silent.factions[0].notes[0]
    (change,) = with_text("The bearer can be attached to a FEN GUARD unit.").changes
    assert str(change).endswith("attachments of Stilts Fen Wardens → Fen Guard")


@pytest.mark.slow
@pytest.mark.skipif(not (REAL / "datacards-10e").is_dir(), reason="needs Game Datacards' files")
def test_the_files_that_the_10e_pack_was_made_from_change_nothing():
    assert list(map(str, mathhammer.update(REAL / "datacards-10e").changes)) == []
