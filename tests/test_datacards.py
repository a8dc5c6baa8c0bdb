"""Game Datacards' files into a codex, on sheets that are invented."""

import re
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mathhammer.model.loadouts import Armoury, Tally, names_in
from mathhammer.model.named_rules import Chooser
from mathhammer.model.units import Bodyguard
from mathhammer.reading.notation.effects import read_ability
from mathhammer.reading.profiles.sizes import nearest_size
from tests.datacards import (
    BAFFLING,
    STEADY,
    converted,
    line,
    prices,
    profile,
    rule,
    sheet,
    unit,
    weapon,
)


def kinds(unit):
    return [(model.count, model.name, sorted(names_in(model))) for model in unit.models]


def sizes(unit):
    return [([model.count for model in size.models], size.points) for size in unit.sizes]


def effects(sheet):
    return {rule.name: [effect.text for effect in rule.effects] for rule in sheet.rules}


def legal(unit, models):
    """Each loadout, as what the whole unit has gained and lost."""
    armoury, tally = Armoury(nearest_size(unit, models)), Tally()
    usual = Counter(n for model in armoury.unit.models for n in names_in(model) * model.count)
    found = set()
    for kits in armoury.loadouts(lambda kit: tally.of(kit.items), lambda _: 0).values():
        held = Counter(armoury.items[at].name for kit in kits for at in kit.items)
        held.subtract(usual)
        found.add(" ".join(f"{n:+}{name.split()[-1]}" for name, n in sorted(held.items()) if n))
    return found - {""}


def test_a_squad_has_its_models_sizes_and_costs():
    squad = unit(sheet())
    kit = ["Bog knife", "Reed gun"]
    assert kinds(squad) == [(4, "Fen Warden", kit), (1, "Fen Captain", kit)]
    assert [model.wounds for model in squad.models] == [2, 3]
    assert sizes(squad) == [([4, 1], 90), ([9, 1], 180)]
    assert squad.keywords == {"infantry", "fenfolk", "fen wardens"}


@pytest.mark.parametrize(
    "fields",
    [
        {
            "composition": [
                {
                    "en": "<ul><li>1 Fen Captain model</li>\r<li>4-9 Fen Warden models</li></ul>\r"
                    "The Fen Captain is equipped with: 1 Reed Gun; 2 Bog Knife.\r"
                    "Every Fen Warden is equipped with: 1 Tooth and Claw.",
                    "de": "<ul><li>1 Moorhauptmann</li>",
                }
            ],
            "loadout": {"en": ""},
        },
        {
            "composition": ["1 Fen Captain and 4 Fen Wardens"],
            "loadout": "OR\n■ 1 Fen Captain\n■ 9 Fen Wardens\nThe Fen Captain is equipped with: "
            "reed-gun, 2 bog knives. Every other model is equipped with: tooth and claw.",
        },
    ],
    ids=["autumn", "tenth"],
)
def test_each_layout_gives_the_same_models(fields):
    squad = unit(sheet(**fields))
    assert kinds(squad) == [
        (4, "Fen Warden", ["Tooth and claw"]),
        (1, "Fen Captain", ["Bog knife", "Bog knife", "Reed gun"]),
    ]
    assert sizes(squad) == [([4, 1], 90), ([9, 1], 180)]


def test_a_model_may_be_named_by_its_weapons():
    hunter = "Fen Warden with Reed Cannon, Bog Pistol and Tooth and Claw"
    record = sheet(
        options=[f"1 {hunter} model can have their Reed Cannon replaced with 1 Mire Flamer."],
        composition=[f"• 1-2 {hunter} models", "• 4-8 Fen Warden models"],
        loadout=f"Every {hunter} is equipped with: 1 Reed Cannon; 1 Tooth and Claw.\n"
        "Every Fen Warden is equipped with: 1 Reed Gun.",
    )
    assert kinds(unit(record)) == [
        (4, "Fen Warden", ["Reed gun"]),
        (1, hunter, ["Reed cannon", "Tooth and claw"]),
    ]
    assert legal(unit(record), 10) == {"+1flamer -1cannon"}


def test_a_limit_of_use_in_a_rule_s_name_keeps_it_off():
    record = sheet(abilities={"other": [rule("Knack (Twice per battle, per unit)", STEADY)]})
    assert effects(unit(record).models[0]) == {"Knack": ["+1 to hit: ranged and if used"]}


def test_some_models_of_a_kind_may_come_with_other_weapons():
    loadout = (
        "For every 5 models in the unit, one Fen Warden is equipped with: reed cannon.\n"
        "Every other model is equipped with: reed gun."
    )
    full = nearest_size(unit(sheet(loadout=loadout)), 10)
    assert sorted((n, held) for n, _, held in kinds(full)) == [
        (1, ["Reed gun"]),
        (2, ["Reed cannon"]),
        (7, ["Reed gun"]),
    ]


def test_a_price_for_one_model_more_is_that_of_the_optional_model():
    record = sheet(
        composition=["3-6 Fen Wardens", "0-1 Fen Captain"],
        points=prices(n3=80, n4=140, n6=160, n7=220),
    )
    assert sizes(unit(record)) == [([3, 0], 80), ([3, 1], 140), ([6, 0], 160), ([6, 1], 220)]


def test_wargear_costs_are_in_the_price_and_in_each_choice():
    listed = [{"name": "Reed gun", "cost": "2"}, {"name": "Reed cannon", "cost": "10"}]
    record = sheet(
        options=["1 model’s reed gun can be replaced with 1 reed cannon."],
        wargearOptions=[{"instruction": "Default Wargear", "options": listed}],
        points=[*prices(n5=90), {"models": "5", "cost": "70", "detachment": "Cheap Host"}],
    )
    squad = unit(record)
    assert (squad.points, squad.options[0].choices[0].points) == (100, 8)


def test_a_weapon_has_its_modes_and_keywords():
    lance = [profile("Eel lance – Ranged", '12"'), profile("Eel lance – Melee", "Melee")]
    keywords = ["TORRENT", "BLAST 2", "LETHAL HITS: non-MONSTER/VEHICLE"]
    record = sheet(
        rangedWeapons=[weapon(lance[0]), weapon(profile("Reed gun", skill="-", keywords=keywords))],
        meleeWeapons=[weapon(lance[1])],
        loadout="Every model is equipped with: eel lance; reed gun.",
    )
    both, gun = unit(record).models[0].weapons
    assert [(mode.mode, mode.melee) for mode in both.profiles] == [
        ("ranged", False),
        ("melee", True),
    ]
    texts = [ability.text for ability in gun.abilities]
    assert texts == ["torrent", "blast 2", "lethal hits: non-monster/vehicle"]


def test_an_unnamed_mode_is_standard_and_a_torrent_needs_no_skill():
    jet = profile("Reed gun – Jet", skill="7+", keywords=["TORRENT"])
    record = sheet(rangedWeapons=[weapon(profile("Reed gun"), jet)])
    gun, _ = unit(record).models[0].weapons
    assert [mode.mode for mode in gun.profiles] == ["standard", "jet"]


def test_a_weapon_that_is_printed_under_a_wrong_name_takes_that_of_the_loadout():
    record = sheet(
        rangedWeapons=[weapon(profile("Ranged"))],
        meleeWeapons=[weapon(profile("Bog knife", "Melee"))],
    )
    assert names_in(unit(record).models[0]) == ["Reed gun", "Bog knife"]


@pytest.mark.parametrize(
    ("save", "warden", "captain"),
    [
        ({"value": "5+"}, ["invulnerable 5+"], None),
        (
            {"value": "5+", "info": "*Against ranged attacks only.*"},
            ["invulnerable 5+: ranged"],
            None,
        ),
        (
            {"value": "6+", "info": "4+ against melee attacks only"},
            ["invulnerable 6+", "invulnerable 4+: melee"],
            None,
        ),
        ({"value": "4+", "info": "Fen Captain model only."}, [], ["invulnerable 4+"]),
    ],
)
def test_a_footnote_limits_an_invulnerable_save(save, warden, captain):
    models = unit(sheet(abilities={"invul": save})).models
    assert [[a.text for a in model.abilities] for model in models] == [warden, captain or warden]


def test_lone_operative_and_firing_deck_are_core_abilities_too():
    codex, _ = converted(sheet(abilities={"core": ['Lone Operative 15"', "Firing Deck 6"]}))
    assert list(effects(codex.datasheets[0]).values()) == [["lone operative 15"], ["firing deck 6"]]


def test_a_core_ability_is_read_from_its_name():
    demise = rule("Deadly Demise D3") | {"restriction": "(Fen Captain model only)"}
    warden, captain = unit(sheet(abilities={"core": [rule("Damaged 4"), "Leader", demise]})).models
    assert effects(warden) == {"Damaged": ["damaged 4"]}
    assert effects(captain) == {"Damaged": ["damaged 4"], "Deadly Demise D3": ["deadly demise D3"]}


@pytest.mark.parametrize(
    ("text", "models", "expected"),
    [
        (
            "The Fen Captain’s bog knife can be replaced with one of the following: ◦ 1 eel lance"
            " ◦ 1 peat axe",
            5,
            {"-1knife +1lance", "-1knife +1axe"},
        ),
        (
            "The Fen Captain can have their Bog Knife replaced with one of the following: 1 Eel "
            "Lance and 1 Bog Pistol, 1 Peat Axe - Sweep",
            5,
            {"-1knife +1pistol +1lance", "-1knife +1axe"},
        ),
        (
            "For every five models in this unit, 1 Fen Warden’s reed gun can be replaced with 1 "
            "reed canon.",
            10,
            {"+1cannon -1gun", "+2cannon -2gun"},
        ),
        (
            "If this unit contains 10 models, one model can be equipped with 1 bog pistol.",
            5,
            set(),
        ),
        (
            "If this unit contains 10 models, one model can be equipped with 1 bog pistol.",
            10,
            {"+1pistol"},
        ),
        (
            "All Fen Wardens in this unit can each have their reed gun and bog knife replaced "
            "with 1 tooth and claw.",
            5,
            {"-4knife -4gun +4claw"},
        ),
        (
            "Up to 2 Fen Wardens can each have their reed gun replaced with one of the "
            "following*: ◦ 1 reed cannon ◦ 1 mire flamer  * You cannot select the same weapon "
            "more than once per unit.",
            5,
            {"+1cannon -1gun", "+1flamer -1gun", "+1flamer +1cannon -2gun"},
        ),
        (
            "The Fen Captain can be equipped with up to two of the following, but cannot take "
            "duplicates: ◦ 1 eel lance ◦ 1 peat axe",
            5,
            {"+1lance", "+1axe", "+1lance +1axe"},
        ),
        (
            "The Fen Captain can be equipped with up to 2 bog pistols.",
            5,
            {"+1pistol", "+2pistol"},
        ),
        (
            "The Fen Captain’s reed gun can be replaced with 1 bog pistol and two of the "
            "following: ◦ 1 eel lance ◦ 1 peat axe",
            5,
            {"+1pistol +2lance -1gun", "+1pistol +1lance +1axe -1gun", "+1pistol +2axe -1gun"},
        ),
        (
            "The Fen Captain’s reed gun or bog knife can be replaced with 1 peat axe.",
            5,
            {"+1axe -1gun", "-1knife +1axe"},
        ),
        (
            "1 Fen Warden can be equipped with 1 lucky frog.",
            5,
            set(),
        ),
    ],
)
def test_an_option_allows_just_these_loadouts(text, models, expected):
    codex, _ = converted(sheet(options=[text]))
    assert legal(codex.datasheets[0].unit, models) == expected


def test_what_an_option_needs_a_model_to_have_cannot_also_be_replaced():
    options = [
        "The Fen Captain equipped with a reed gun can be equipped with 1 bog pistol (that model’s "
        "reed gun cannot be replaced).",
        "The Fen Captain’s reed gun can be replaced with 1 reed cannon.",
    ]
    assert legal(unit(sheet(options=options)), 5) == {"+1pistol", "+1cannon -1gun"}


def test_a_codex_sheet_s_options_are_not_its_stale_sentences():
    new = (
        "The Fen Captain can have their Reed Gun replaced with one of the following:\n▫ 1 Peat Axe"
    )
    record = sheet(
        options=["The Fen Captain’s reed gun can be replaced with 1 reed cannon."],
        composition=["• 1 Fen Captain model", "• 4-9 Fen Warden models"],
        wargearOptions=[{"instruction": {"en": text}} for text in ("Default Wargear", new, new)],
    )
    assert legal(unit(record), 5) == {"+1axe -1gun"}


def test_leaders_and_those_that_support_have_their_bodyguards():
    prose = (
        "This model can be attached to the following units: ■ **FEN WARDENS** ■ **LOST LEGENDS** "
        "You can attach this model to one of the above units even if one **ELDER** or **SEER** "
        "model has already been attached to it."
    )
    instead = (
        "If a **CHARACTER** unit from your army can be attached to a **FEN WARDENS** unit, it can "
        "be attached to this unit instead."
    )
    link = {"type": "support", "target": "Fen Wardens", "targetType": "datasheet"}
    codex, _ = converted(
        sheet(),
        sheet("Fen Guard", abilities={"special": [rule("Attached Unit", instead)]}),
        sheet("Fen Lord", leader=prose),
        sheet("Fen Herald", leader=prose, attachesTo=[link]),
    )
    lord, herald = (each.unit for each in codex.datasheets[2:])
    both = (Bodyguard("Fen Wardens"), Bodyguard("Fen Guard"))
    assert (lord.can_lead, lord.can_support) == (both, ())
    assert (herald.can_lead, herald.can_support) == ((), both)
    assert [each.keywords for each in lord.beside] == [{"elder"}, {"seer"}]


def test_a_detachment_has_its_rules_costs_and_tags():
    own = {"detachment": "Mire Host"}
    text = f"{STEADY}\nThis <b>detachment</b> has the <k>Deep Mire</k> tag."
    said = {"when": "Fight phase.", "target": "One FENFOLK unit from your army."}
    codex, _ = converted(
        sheet(),
        detachments=[{"name": "Mire Host", "detachmentPoints": 2}],
        rules={"detachment": [own | {"rules": [{"name": "Drill", "rules": [{"text": text}]}]}]},
        stratagems=[own | said | {"name": "Duck", "cost": 2, "effect": BAFFLING}],
        enhancements=[
            own
            | rule("Stilts (one per army) (Upgrade)", "<k>Fen Wardens</k> unit only. It is tall.")
            | {"cost": "15"}
        ],
    )
    (host,) = codex.detachments
    assert (host.points, host.tags, [r.name for r in host.rules]) == (2, ("deep mire",), ["Drill"])
    assert [(r.name, r.cp, r.effects) for r in host.stratagems] == [("Duck", 2, ())]
    (stilts,) = host.enhancements
    assert (stilts.name, stilts.points, stilts.is_upgrade, stilts.rules) == ("Stilts", 15, True, ())
    assert (list(map(str, stilts.users)), stilts.up_to) == (["fen wardens"], 1)


@pytest.mark.parametrize(
    ("turn", "when", "expected"),
    [
        ("opponents", "Your opponent's Charge phase.", True),
        ("opponents", "End of your opponent's Fight phase.", True),
        ("opponents", "Your opponent's Shooting phase or the Fight phase.", False),
        ("either", "Fight phase.", False),
    ],
)
def test_a_stratagem_for_the_opponents_turn_is_marked(turn, when, expected):
    said = {"detachment": "Mire Host", "name": "Duck", "effect": BAFFLING}
    codex, _ = converted(sheet(), stratagems=[said | {"turn": turn, "when": when}])
    assert [rule.opponents_turn for rule in codex.detachments[0].stratagems] == [expected]


@pytest.mark.parametrize("listed", [["Deep Mire"], []])
def test_a_file_that_lists_a_detachments_tags_has_the_last_word(listed):
    def host(tags):
        return [{"name": "Mire Host", "detachmentPoints": 2, "uniqueTags": list(map(rule, tags))}]

    old, _ = converted(sheet(), detachments=host(["Shallows"]))
    codex, _ = converted(sheet(), detachments=host(listed), old=old)
    assert codex.detachments[0].tags == tuple(map(str.lower, listed))


def test_each_psychic_ability_is_a_rule_of_its_own():
    roll = "you can make a <b>psychic roll</b> for this unit by rolling one D6. If you do:"
    text = (
        f"In your Movement phase, if this unit is not battle-shocked, {roll}"
        "<ul><li>On a 1, this unit is battle-shocked.</li>"
        "<li>This unit has Stealth until the start of your next turn.</li></ul>"
    )
    seer = rule("Seer (psyker level 2)") | {"abilities": [rule("Mist (psychic level 1)", text)]}
    assert effects(unit(sheet(abilities={"primarch": [seer]})).models[0]) == {
        "Mist": ["stealth: if used"]
    }


def test_a_model_keeps_its_own_keywords_where_a_file_lists_only_those_of_all():
    old, _ = converted(sheet())
    before = old.datasheets[0].with_models(
        lambda m: replace(m, keywords=m.keywords | {"character"}) if "Captain" in m.name else m
    )
    codex, _ = converted(sheet(), old=replace(old, datasheets=(before,)))
    assert ["character" in m.keywords for m in codex.datasheets[0].unit.models] == [False, True]


def with_rule(text, **fields):
    return sheet(abilities={"other": [rule("Knack", text)]}, **fields)


def reviewed(text=BAFFLING, *, has_digests=True, phrase="reroll hits"):
    """A codex in which a review has given "Knack" an effect that the reader would not."""
    codex, _ = converted(with_rule(text))
    effect = read_ability(phrase, "")
    mended = codex.datasheets[0].with_models(
        lambda model: replace(model, rules=(replace(model.rules[0], effects=(effect,)),))
    )
    return replace(codex, datasheets=(mended if has_digests else replace(mended, digests={}),))


@pytest.mark.parametrize("holder", ["old", "shipped", "other"])
def test_a_reviewed_effect_holds_while_only_the_marks_of_its_text_change(holder):
    marked = BAFFLING.replace("Hit rolls", "<b>hit  rolls</b>").replace(",", "")
    codex, notes = converted(with_rule(marked), **{holder: reviewed()})
    assert (effects(codex.datasheets[0]), notes) == ({"Knack": ["reroll hits"]}, [])


def test_a_changed_text_is_read_afresh_or_is_not_read():
    codex, notes = converted(with_rule(STEADY), old=reviewed())
    assert (effects(codex.datasheets[0]), notes) == ({"Knack": ["+1 to hit: ranged"]}, [])
    codex, notes = converted(with_rule(BAFFLING.replace("full", "new")), old=reviewed())
    assert effects(codex.datasheets[0]) == {"Knack": []}
    assert notes == ["Fen Wardens: Knack has changed, and is not read."]


def test_a_rule_that_had_effects_is_not_dropped_in_silence():
    codex, notes = converted(with_rule("It glows."), old=reviewed())
    assert effects(codex.datasheets[0]) == {"Knack": []}
    assert notes == ["Fen Wardens: Knack has changed, and is not read."]


def test_only_a_word_that_some_sheet_has_is_a_keyword():
    text = "This unit's attacks that target a {} unit have +2 S."
    for word, condition in ("FEN WARDENS", "fen wardens"), ("SOAKED", "if the target is soaked"):
        codex, _ = converted(with_rule(text.format(word)))
        assert effects(codex.datasheets[0]) == {"Knack": [f"+2 strength: {condition}"]}


def test_an_unchanged_rule_keeps_how_its_modes_are_chosen():
    text = "Select one of the following:\n■ Left: It has Stealth.\n■ Right: It has Fights First."
    old, _ = converted(with_rule(text))
    (before,) = old.datasheets
    modes = tuple(replace(r, at_once=2, free_choice=Chooser.UNIT) for r in before.rules)
    models = tuple(replace(model, rules=modes) for model in before.unit.models)
    before = replace(before, unit=replace(before.unit, models=models, sizes=()))
    codex, _ = converted(with_rule(text), old=replace(old, datasheets=(before,)))
    assert len(modes) == 2
    assert codex.datasheets[0].rules == modes


def test_a_detachment_with_no_costs_among_others_that_have_them_is_a_combat_patrol():
    enhancements = [
        {"name": "Reed Crown", "cost": "15", "detachment": "Fen Host"},
        {"name": "Reed Cap", "cost": None, "detachment": "Fen Patrol"},
    ]
    codex, _ = converted(sheet(), enhancements=enhancements)
    assert [each.name for each in codex.detachments] == ["Fen Host"]


def test_a_weapons_own_ability_stays_off_if_a_review_took_it_off():
    gun = weapon(profile("Reed gun")) | {"abilities": [rule("Whistling", "It whistles.")]}
    old, _ = converted(sheet(rangedWeapons=[gun]))
    gun["profiles"][0]["keywords"] = ["Whistling"]

    def abilities(**known):
        (made,) = converted(sheet(rangedWeapons=[gun]), **known)[0].datasheets
        return [each.text for w in made.weapons for p in w.profiles for each in p.abilities]

    assert abilities() == ["whistling"]
    assert abilities(old=old) == []


def test_a_changed_sign_is_a_changed_text():
    before, after = (f"This unit's attacks have {n} to hit rolls." for n in ("+1", "-1"))
    codex, _ = converted(with_rule(after), old=reviewed(before))
    assert effects(codex.datasheets[0]) == {"Knack": ["-1 to hit"]}


def test_effects_without_a_digest_are_kept_and_reported_once():
    codex, notes = converted(with_rule(STEADY), old=reviewed(has_digests=False))
    assert effects(codex.datasheets[0]) == {"Knack": ["reroll hits"]}
    assert notes == ["Fen Wardens: effects are kept, with no digest to check, for Knack."]
    again, notes = converted(with_rule(STEADY), old=codex)
    assert (effects(again.datasheets[0]), notes) == ({"Knack": ["reroll hits"]}, [])


def test_a_rule_that_the_sheet_no_longer_has_is_dropped():
    codex, _ = converted(sheet(), old=reviewed(has_digests=False))
    assert effects(codex.datasheets[0]) == {}


def test_options_that_cannot_be_read_are_kept_with_the_new_figures_if_they_fit():
    old, _ = converted(sheet(options=["1 model’s reed gun can be replaced with 1 reed cannon."]))
    odd = ["Whoever likes may swap things about."]
    guns = [weapon(profile("Reed gun")), weapon(profile("Reed cannon", damage="3"))]
    codex, notes = converted(sheet(options=odd, rangedWeapons=guns), old=old)
    (option,) = codex.datasheets[0].unit.options
    assert option.choices[0].weapons[0].profiles[0].damage.mean == 3
    assert "kept as they were" in notes[0]
    codex, notes = converted(sheet(options=odd, rangedWeapons=guns[:1]), old=old)
    assert codex.datasheets[0].unit.options == ()
    assert notes == ["Fen Wardens: 1 of its options could not be read."]


def test_a_second_update_from_the_same_file_reads_it_no_differently():
    record = sheet(options=["1 model’s old knife can be replaced with 1 peat axe."])
    first, _ = converted(record)
    forgotten = replace(first, datasheets=(replace(first.datasheets[0], digests={}),))
    second, _ = converted(record, old=forgotten)
    assert legal(second.datasheets[0].unit, 5) == {"-1knife +1axe"}


def test_a_hunter_mode_keeps_the_limit_that_it_had():
    def hunting(*keywords):
        modes = profile("Reed gun – Standard"), profile("Reed gun – Hunter", keywords=keywords)
        return sheet(rangedWeapons=[weapon(*modes)])

    old, _ = converted(hunting("Hunter: Fly"))
    for before, limit in (old, "hunter: fly"), (None, "hunter: monster/vehicle"):
        codex, notes = converted(hunting(), old=before)
        assert [a.text for a in codex.datasheets[0].weapons[0].abilities] == [limit]
        assert "limit of Reed gun (hunter)" in notes[0]


def test_what_a_review_put_on_a_weapon_is_kept_and_a_keyword_is_not():
    def armed(*keywords):
        return sheet(rangedWeapons=[weapon(profile("Reed gun", keywords=keywords))])

    old, _ = converted(armed("Heavy", "reroll hits: stationary"))
    codex, _ = converted(armed("Assault"), old=old)
    texts = [ability.text for ability in codex.datasheets[0].weapons[0].abilities]
    assert texts == ["assault", "reroll hits: stationary"]


def test_a_save_that_a_rule_gives_until_it_fails_is_not_also_a_plain_one():
    old = reviewed(phrase="invulnerable 2+ until failed")
    abilities = {"other": [rule("Knack", BAFFLING)], "invul": {"value": "2+", "info": "See Knack"}}
    codex, _ = converted(sheet(abilities=abilities), old=old)
    assert [model.abilities for model in codex.datasheets[0].unit.models] == [(), ()]


def test_a_weapon_whose_figures_cannot_be_read_is_kept():
    old, _ = converted(sheet())
    codex, notes = converted(
        sheet(rangedWeapons=[weapon(profile("Reed gun", attacks="3+"))]), old=old
    )
    assert codex.datasheets[0].weapons[0] == old.datasheets[0].weapons[0]
    assert notes == ["Fen Wardens: Reed gun, which has attacks 3+, is kept as it was."]


def test_one_odd_sheet_does_not_stop_the_rest():
    old, _ = converted(sheet(), sheet("Fen Guard"), sheet("Fen Ghosts"))
    odd = sheet(stats=[line("Fen Warden", t="many")])
    new = sheet("Fen Guard", points=prices(n5=1))
    codex, notes = converted(odd, new, sheet("Fen Toads", stats=7), 13, old=old)
    assert {s.name: s.unit.points for s in codex.datasheets} == {"Fen Guard": 1, "Fen Wardens": 90}
    assert [note.partition(":")[0] for note in notes] == [
        "Fen Wardens is kept as it was",
        "Fen Toads is left out",
        "A datasheet is left out",
    ]


def test_a_sheet_under_its_other_name_is_not_doubled():
    old, _ = converted(sheet("Marsh Guard"))
    before = replace(old.datasheets[0], aliases=("Fen Wardens",), digests={})
    codex, _ = converted(sheet(), old=replace(old, datasheets=(before,)))
    assert [(s.name, s.aliases) for s in codex.datasheets] == [("Fen Wardens", ("Marsh Guard",))]


def test_a_sheet_from_another_source_is_kept_though_the_file_lacks_it():
    codex, notes = converted(sheet("Fen Guard"), old=reviewed(has_digests=False))
    assert [each.name for each in codex.datasheets] == ["Fen Guard", "Fen Wardens"]
    assert notes == ["Fen Wardens is not in the file, and is kept."]


WORDS = re.findall(
    r"[^ ]+",
    "0 1 2 99 0-1 4-9 OR ■ * ( ) : ; , . and or of up to for every if this unit contains models "
    "model the each all any number one two following can be replaced equipped with have their ’s "
    "is Fen Warden Captain reed gun cannon bog knife <li> \n only more than duplicates cannot",
)
PHRASES = [
    "can be replaced with", "one of the following:", "can be equipped with", "is equipped with:",
    "for every 5 models in this unit,", "This model’s", "1 Fen Captain", "reed gun",
]  # fmt: skip
prose = st.lists(st.sampled_from(WORDS + PHRASES * 4), max_size=12).map(" ".join)
junk = st.recursive(
    st.none() | st.integers() | prose,
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["en", "name", "profiles", "core", "models"]), inner)
    ),
    max_leaves=4,
)


@settings(
    max_examples=120, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)
@given(
    st.lists(prose, max_size=2),
    st.dictionaries(
        st.sampled_from([*sheet(), "abilities", "leader", "wargearOptions"]), junk, max_size=1
    ),
)
def test_no_sheet_can_stop_an_update(options, fields):
    codex, _ = converted(sheet("Fen Guard"), sheet(options=options) | fields)
    assert codex.datasheets[0].name == "Fen Guard"


def test_surcharges_are_read_for_later_copies_and_for_allies():
    away = [row | {"keyword": {"en": "Bogfolk"}} for row in prices(n5=100, n10=200)]
    extra = {"cost": "15", "afterSelections": 2}
    codex, _ = converted(sheet(points=away + prices(n5=90, n10=180), additionalCost=extra))
    (made,) = codex.datasheets

    def costs(copy, is_ally):
        return [size.points for size in made.priced(copy, is_ally=is_ally).sizes]

    assert (costs(2, False), costs(3, False), costs(1, True)) == ([90, 180], [105, 195], [100, 200])


@pytest.mark.parametrize(("larger", "cost"), [(110, 20), (125, 0)])
def test_an_option_keeps_a_cost_that_the_price_of_a_larger_unit_bears_out(larger, cost):
    first, second = (weapon["profiles"][0]["name"]["en"] for weapon in sheet()["rangedWeapons"][:2])
    option = f"The Fen Captain's {first} can be replaced with 1 {second}."
    record = sheet(options=[option], points=prices(n5=90, n6=larger, n10=180))
    old, _ = converted(record)
    (made,) = old.datasheets
    (swap,) = made.unit.options
    swap = replace(swap, choices=(replace(swap.choices[0], points=20),))
    old = replace(old, datasheets=(replace(made, unit=replace(made.unit, options=(swap,))),))
    (new,) = converted(record, old=old)[0].datasheets
    assert new.unit.options[0].choices[0].points == cost


@pytest.mark.parametrize(("gun", "is_a_psyker"), [("Hex bolt", False), ("Reed gun", True)])
def test_the_psyker_of_an_optional_model_is_not_given_to_its_unit(gun, is_a_psyker):
    names = "Reed gun", "Hex bolt"
    guns = [{"profiles": [profile(n, keywords=["Psychic"] * (n == gun))]} for n in names]
    old, _ = converted(sheet(rangedWeapons=guns))
    (new,) = converted(sheet(rangedWeapons=guns, keywords=["Psyker"]), old=old)[0].datasheets
    assert ("psyker" in new.unit.keywords) == is_a_psyker
