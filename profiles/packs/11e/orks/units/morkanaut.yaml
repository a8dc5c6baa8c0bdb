# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Morkanaut:
    faction: Orks
    points: 345
    keywords: [morkanaut, orks, titanic, towering, transport, vehicle, walker]
    toughness: 12
    save: 3+
    wounds: 20
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [2x Dual Big Shoota, Klaw of Mork, Kustom mega-blasta, Kustom mega-zappa, 2x Rokkit launcha]
    rules:
      Damaged:
        bearer: [damaged 7]
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Big an' Shooty: ['reroll hits of 1: ranged and non-overwatch']
weapons:
  Dual Big Shoota: {range: 36, A: 6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 4]}
  Klaw of Mork:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 8, AP: -1, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 18, AP: -3, D: 6}
  Kustom mega-blasta: {range: 24, A: 3, BS: 5+, S: 9, AP: -2, D: D6, abilities: [hazardous]}
  Kustom mega-zappa: {range: 36, A: D6+3, BS: 5+, S: 10, AP: -2, D: D6, abilities: [blast, hazardous]}
  Rokkit launcha: {range: 24, A: D3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [blast]}
pack:
  faction_keywords: [Orks]
