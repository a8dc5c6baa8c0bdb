# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Daemon Prince of Chaos:
    faction: Chaos Daemons
    points: 190
    keywords: [chaos, character, daemon, daemon prince of chaos, legiones daemonica, monster]
    toughness: 10
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Infernal cannon, Hellforged weapons]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Prince of Darkness:
        unit: ['stealth: own unit legiones daemonica']
        friendly: ['stealth: own unit legiones daemonica']
      Unholy Vigour: ['invulnerable 3+: if used']
      Daemonic Allegiance (Khorne): ['+2 strength: weapon hellforged weapons and if chosen']
      Daemonic Allegiance (Tzeentch): ['+3 attacks: weapon infernal cannon and if chosen']
      Daemonic Allegiance (Nurgle): ['+1 toughness: if chosen']
      Daemonic Lord: ['lone operative: if friendly infantry is near']
weapons:
  Hellforged weapons:
    modes:
      strike: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 3}
      sweep: {range: melee, A: 14, WS: 2+, S: 6, AP: 0, D: 1}
  Infernal cannon: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Daemonic Lord: 747a30fe92, Prince of Darkness: 1a7337e058, Unholy Vigour: 005ba97a8a, Daemonic Allegiance: 9856a35f08, (models): a40c12edca, (options): 84a9917c0d}
