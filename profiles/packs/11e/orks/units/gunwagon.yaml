# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Gunwagon:
    faction: Orks
    points: 150
    keywords: [frame, gunwagon, orks, transport, vehicle, wagon]
    toughness: 12
    save: 3+
    wounds: 16
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Kannon, Crushin’ Bulk]
    rules:
      Damaged:
        bearer: [damaged 6]
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Mobile Arsenal: ['reroll hits of 1: ranged and non-overwatch']
    options:
    - with:
      - [Wreckin’ Ball]
    - with:
      - [Grabbin’ Klaw]
    - with:
      - [Lobba]
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
    - replace: [Kannon]
      with:
      - [Killkannon]
      - {weapons: [Zzap gun], points: 10}
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Crushin’ Bulk: {range: melee, A: 6, WS: 3+, S: 8, AP: -2, D: 2, abilities: [cleave 2]}
  Grabbin’ Klaw: {range: melee, A: 2, WS: 3+, S: 10, AP: -2, D: 2, abilities: [extra attacks]}
  Kannon:
    modes:
      shell: {range: 36, A: 2, BS: 4+, S: 10, AP: -2, D: D6+1, abilities: [rapid fire 2]}
      frag: {range: 36, A: 4, BS: 4+, S: 5, AP: 0, D: 1, abilities: [blast 3, rapid fire 4]}
  Killkannon: {range: 24, A: 4, BS: 4+, S: 6, AP: -3, D: 2, abilities: [anti-infantry 3+, blast 1, rapid fire 4]}
  Lobba: {range: 48, A: 3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [blast 3, indirect fire]}
  Wreckin’ Ball: {range: melee, A: 1, WS: 3+, S: 10, AP: 0, D: D6, abilities: [cleave 2, extra attacks]}
  Zzap gun: {range: 36, A: 2, BS: 4+, S: 8, AP: -2, D: 4, abilities: [anti-monster/vehicle 4+, 'devastating wounds: monster/vehicle', rapid fire 2, sustained hits 2]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 10}
