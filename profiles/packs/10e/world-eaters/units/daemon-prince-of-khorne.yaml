# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Daemon Prince of Khorne:
    faction: World Eaters
    points: 200
    keywords: [chaos, character, daemon, daemon prince, daemon prince of khorne, khorne, monster, world eaters]
    toughness: 10
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Infernal cannon, Hellforged weapons]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Devastating Assault: ['devastating wounds: weapon hellforged weapons and charged']
      Lord of Murder: ['lone operative: if friendly infantry is near']
weapons:
  Hellforged weapons:
    modes:
      sweep: {range: melee, A: 16, WS: 2+, S: 6, AP: -1, D: 1}
      strike: {range: melee, A: 8, WS: 2+, S: 8, AP: -2, D: 3}
  Infernal cannon: {range: 24, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 1]}
pack:
  faction_keywords: [World Eaters]
  digests: {Lord of Murder: 16d115c9ce, Devastating Assault: d64ff1b6f9, Direct the Slaughter: 1d2ae17185, (models): a53501f5de, (options): b74d94b83d}
