# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Gorkanaut:
    faction: Orks
    points: 325
    keywords: [gorkanaut, orks, titanic, towering, transport, vehicle, walker]
    toughness: 12
    save: 2+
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
  Deffstorm mega-shoota:
    modes:
      aimed: {range: 36, A: 20, BS: 5+, S: 6, AP: -1, D: 1, abilities: ['lethal hits: non-monster/vehicle']}
      point blank: {range: 12, A: 3D6, S: 6, AP: -1, D: 1, abilities: [torrent]}
  Dual Big Shoota: {range: 36, A: 6, BS: 5+, S: 5, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 4]}
  Klaw of Gork: {range: melee, A: 6, WS: 3+, S: 18, AP: -3, D: 6, abilities: [cleave 3]}
  Rokkit launcha:
    modes:
      blasta: {range: 24, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [blast 2]}
      busta: {range: 24, A: 2, BS: 5+, S: 10, AP: -2, D: 3}
  Skorcha: {range: 12, A: 3, S: 5, AP: 0, D: 1, abilities: [blast 1, torrent]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 30}
