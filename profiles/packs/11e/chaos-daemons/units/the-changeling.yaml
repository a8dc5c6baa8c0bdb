# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  The Changeling:
    faction: Chaos Daemons
    points: 105
    keywords: [chaos, character, daemon, epic hero, infantry, legiones daemonica, psyker, the changeling, tzeentch]
    toughness: 3
    wounds: 5
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [The Trickster’s Staff, Infernal Flames]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Mischief and Confusion:
        enemy: ['-1 to hit: ranged and if it rolls 2-5']
weapons:
  Infernal Flames:
    modes:
      witchfire: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, psychic, torrent]}
      focused witchfire: {range: 12, A: D6+3, S: 6, AP: -1, D: D3, abilities: [hazardous, ignores cover, psychic, torrent]}
  The Trickster’s Staff: {range: melee, A: 3, WS: 4+, S: 4, AP: -1, D: D3, abilities: [psychic]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Formless Horror: 875e515b64, Mischief and Confusion: c916f22d82, (models): a7958b1e4c, (options): ca3361f058}
