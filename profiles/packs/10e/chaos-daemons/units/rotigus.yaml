# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Rotigus:
    faction: Chaos Daemons
    points: 265
    keywords: [chaos, character, daemon, epic hero, legiones daemonica, monster, nurgle, psyker, rotigus]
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
        friendly: ['+1 damage: melee and own nurgle and own legiones daemonica and if the target is marked']
      Damaged: [damaged 7]
weapons:
  Gnarlrod:
    modes:
      sweep: {range: melee, A: 14, WS: 2+, S: 8, AP: -1, D: 1, abilities: [lethal hits, psychic]}
      strike: {range: melee, A: 7, WS: 2+, S: 10, AP: -3, D: 3, abilities: [lethal hits, psychic]}
  Streams of brackish filth: {range: 12, A: 2D6, S: 8, AP: -2, D: 1, abilities: [devastating wounds, ignores cover, torrent]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Greater Daemon of Nurgle: 1c311fcf22, Virulent Blessing: 188a0f1988, Deluge of Nurgle: eb1eda740e, Damaged: 68d4d74d34, (models): 8cba98c3e1, (options): 9f24c12961}
