# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Battlewagon:
    faction: Orks
    points: 160
    keywords: [battlewagon, frame, orks, transport, vehicle, wagon]
    toughness: 11
    save: 3+
    wounds: 16
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Crushin’ Bulk]
    rules:
      Damaged:
        bearer: [damaged 6]
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Mobile Fortress: ['-1 damage taken: ranged']
      Firing Deck 11:
        bearer: [firing deck 11]
    options:
    - with:
      - [Wreckin’ Ball]
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
    - with:
      - [Grabbin’ Klaw]
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Crushin’ Bulk: {range: melee, A: 6, WS: 3+, S: 8, AP: -2, D: 2, abilities: [cleave 1]}
  Grabbin’ Klaw: {range: melee, A: 2, WS: 3+, S: 10, AP: -2, D: 2, abilities: [extra attacks]}
  Wreckin’ Ball: {range: melee, A: 1, WS: 3+, S: 10, AP: 0, D: D6, abilities: [cleave 2, extra attacks]}
pack:
  faction_keywords: [Orks]
  wargear:
    ’Ard Case: {}
  surcharges: {from_copy: 3, later: 20}
