# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Daemon Prince of Tzeentch:
    faction: Thousand Sons
    points: 180
    keywords: [chaos, character, daemon, daemon prince, daemon prince of tzeentch, monster, psyker, thousand sons, tzeentch]
    toughness: 10
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Infernal cannon, Hellforged weapons, Dark Blessing]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Glamour of Tzeentch:
        unit: ['stealth: own unit thousand sons and own unit infantry']
        friendly: ['stealth: own unit thousand sons and own unit infantry']
      Servile Pawns: ['lone operative: if friendly infantry is near']
weapons:
  Dark Blessing: {range: 24, A: 9, BS: 2+, S: 4, AP: -1, D: 1, abilities: [ignores cover, psychic, sustained hits 1]}
  Hellforged weapons:
    modes:
      sweep: {range: melee, A: 12, WS: 2+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, psychic]}
      strike: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 3, abilities: [devastating wounds, psychic]}
  Infernal cannon: {range: 24, A: 3, BS: 2+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Thousand Sons]
  digests: {Servile Pawns: 72b5dec655, Spirit Snare: b34e0309ca, Glamour of Tzeentch: 3a95c7c1f1, (models): a765908820, (options): b202afdf86}
