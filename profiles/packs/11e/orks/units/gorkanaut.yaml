# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Gorkanaut:
    faction: Orks
    points: 325
    keywords: [gorkanaut, orks, titanic, towering, transport, vehicle, walker]
    toughness: 12
    save: 3+
    wounds: 20
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Deffstorm mega-shoota, 2x Dual Big Shoota, Klaw of Gork, 2x Rokkit launcha, Skorcha]
    rules:
      Damaged:
        bearer: [damaged 7]
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Big an' Stompy: ['reroll hits of 1: melee']
weapons:
  Deffstorm mega-shoota: {range: 36, A: 20, BS: 5+, S: 6, AP: -1, D: 1, abilities: [rapid fire 10]}
  Dual Big Shoota: {range: 36, A: 6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 4]}
  Klaw of Gork:
    modes:
      sweep: {range: melee, A: 15, WS: 3+, S: 8, AP: -1, D: 2}
      strike: {range: melee, A: 5, WS: 3+, S: 18, AP: -3, D: 6}
  Rokkit launcha: {range: 24, A: D3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Skorcha: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [torrent]}
pack:
  faction_keywords: [Orks]
