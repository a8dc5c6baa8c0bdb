# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lieutenant in Phobos Armour:
    faction: Adeptus Astartes
    points: 40
    keywords: [adeptus astartes, character, explosives, imperium, infantry, lieutenant in phobos armour, phobos, smoke]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Monomolecular Combat Blades, Special-issue Bolt Pistol]
    rules:
      Tactical Precision:
        unit: ['lethal hits: non-monster/vehicle']
    options:
    - replace: [Special-issue Bolt Pistol]
      with:
      - [Master-crafted bolt carbine]
    can_support: [Eliminator Squad, Incursor Squad, Infiltrator Squad, Reiver Squad, Spectrus Kill Team, Wolf Scouts]
weapons:
  Master-crafted bolt carbine: {range: 24, A: 2, BS: 2+, S: 4, AP: 0, D: 2}
  Monomolecular Combat Blades: {range: melee, A: 6, WS: 2+, S: 5, AP: -1, D: 1, abilities: [precision, sustained hits 1]}
  Special-issue Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -2, D: 2, abilities: [pistol, precision]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Bolt Pistol: {weapons: [Special-issue Bolt Pistol]}
