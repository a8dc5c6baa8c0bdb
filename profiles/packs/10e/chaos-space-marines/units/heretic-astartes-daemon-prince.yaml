# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Heretic Astartes Daemon Prince:
    faction: Chaos Space Marines
    points: 165
    keywords: [chaos, character, daemon, daemon prince, heretic astartes, heretic astartes daemon prince, monster]
    toughness: 10
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Hellforged weapons, Infernal cannon]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Dark Blessing:
        unit: ['in cover: ranged and own unit heretic astartes and own unit infantry']
        friendly: ['in cover: ranged and own unit heretic astartes and own unit infantry']
      Ascended Daemon: [reroll one hit, reroll one wound]
      Daemonic Allegiance (Khorne): ['+2 strength: weapon hellforged weapons and if chosen']
      Daemonic Allegiance (Tzeentch): ['+3 attacks: weapon infernal cannon and if chosen']
      Daemonic Allegiance (Nurgle): ['+1 toughness: if chosen']
      Lord of Chaos: ['lone operative: if friendly infantry is near']
weapons:
  Hellforged weapons:
    modes:
      strike: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 3}
      sweep: {range: melee, A: 14, WS: 2+, S: 6, AP: 0, D: 1}
  Infernal cannon: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Dark Blessing: 4f4b819b13, Ascended Daemon: 5e73c53f9b, Lord of Chaos: b249cf0226, Daemonic Allegiance: a49a3ef594, (models): d3896401e3, (options): cd6bc6343b}
