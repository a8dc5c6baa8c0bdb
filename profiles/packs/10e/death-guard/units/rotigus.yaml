# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Rotigus:
    faction: Death Guard
    points: 265
    keywords: [chaos, character, daemon, epic hero, monster, nurgle, plague legions, psyker, rotigus, summoned]
    toughness: 12
    save: 5+
    wounds: 22
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Streams of brackish filth, Gnarlrod]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Feel No Pain 6+: [feel no pain 6+]
      Virulent Blessing:
        friendly: ['+1 damage: melee and own plague legions and if the target is marked']
      Damaged: [damaged 7]
weapons:
  Gnarlrod:
    modes:
      sweep: {range: melee, A: 14, WS: 2+, S: 8, AP: -1, D: 1, abilities: [lethal hits, psychic]}
      strike: {range: melee, A: 7, WS: 2+, S: 10, AP: -3, D: 3, abilities: [lethal hits, psychic]}
  Streams of brackish filth: {range: 12, A: 2D6, S: 8, AP: -2, D: 1, abilities: [devastating wounds, ignores cover, torrent]}
pack:
  faction_keywords: [Plague Legions]
  without: [Nurgle’s Gift]
