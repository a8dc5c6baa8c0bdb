# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Great Unclean One:
    faction: Death Guard
    points: 265
    keywords: [chaos, character, daemon, great unclean one, monster, nurgle, plague legions, psyker, summoned]
    toughness: 12
    save: 5+
    wounds: 20
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Plague flail, Bilesword, Putrid vomit]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Feel No Pain 6+: [feel no pain 6+]
      Daemon Lord of Nurgle:
        unit: ['+1 toughness: own unit plague legions']
        friendly: ['+1 toughness: own unit plague legions']
      Nurgle's Rot:
        enemy: [-1 toughness]
      Damaged: [damaged 7]
    options:
    - replace: [Bilesword]
      with:
      - [Doomsday bell]
    - replace: [Plague flail]
      with:
      - [Bileblade]
weapons:
  Bileblade: {range: melee, A: 3, WS: 2+, S: 6, AP: -2, D: 2, abilities: [extra attacks, lethal hits]}
  Bilesword:
    modes:
      sweep: {range: melee, A: 12, WS: 2+, S: 7, AP: -1, D: 1, abilities: [lethal hits]}
      strike: {range: melee, A: 6, WS: 2+, S: 10, AP: -2, D: D6+1, abilities: [lethal hits]}
  Doomsday bell: {range: melee, A: 6, WS: 2+, S: 7, AP: -1, D: 2, abilities: [lethal hits]}
  Plague flail: {range: 6, A: D6+1, BS: 3+, S: 7, AP: -2, D: 2}
  Putrid vomit: {range: 12, A: D6+3, S: 5, AP: -2, D: 1, abilities: [ignores cover, torrent]}
pack:
  faction_keywords: [Plague Legions]
  without: [Nurgle's Gift]
  surcharges: {from_copy: 3, later: 15}
