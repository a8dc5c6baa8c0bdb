# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Morkanaut:
    faction: Orks
    points: 345
    keywords: [morkanaut, orks, titanic, towering, transport, vehicle, walker]
    toughness: 12
    save: 2+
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
  Dual Big Shoota: {range: 36, A: 6, BS: 4+, S: 5, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 4]}
  Klaw of Mork: {range: melee, A: 5, WS: 3+, S: 18, AP: -3, D: 6, abilities: [cleave 2]}
  Kustom mega-blasta: {range: 24, A: 3, BS: 4+, S: 9, AP: -2, D: 3, abilities: [hazardous]}
  Kustom mega-zappa: {range: 36, A: 3, BS: 4+, S: 12, AP: -2, D: 4, abilities: [blast 1, hazardous]}
  Rokkit launcha:
    modes:
      blasta: {range: 24, A: 2, BS: 4+, S: 5, AP: 0, D: 1, abilities: [blast 2]}
      busta: {range: 24, A: 2, BS: 4+, S: 10, AP: -2, D: 3}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 30}
