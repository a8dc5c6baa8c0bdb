# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Trukk:
    faction: Orks
    points: 60
    keywords: [dedicated transport, frame, orks, speed freeks, transport, trukk, vehicle]
    toughness: 8
    save: 4+
    wounds: 10
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Dual Big Shoota, Spiked Ram]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Firing Deck 12:
        bearer: [firing deck 12]
    options:
    - replace: [Dual Big Shoota]
      with:
      - [Rokkit launcha]
    - with:
      - [Buzzsaw]
      - [Grabbin’ Klaw]
weapons:
  Buzzsaw: {range: melee, A: 2, WS: 3+, S: 6, AP: -1, D: 2, abilities: [cleave 1, extra attacks]}
  Dual Big Shoota: {range: 36, A: 6, BS: 5+, S: 5, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 4]}
  Grabbin’ Klaw: {range: melee, A: 2, WS: 3+, S: 10, AP: -2, D: 2, abilities: [extra attacks]}
  Rokkit launcha:
    modes:
      blasta: {range: 24, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: [blast 2]}
      busta: {range: 24, A: 2, BS: 5+, S: 10, AP: -2, D: 3}
  Spiked Ram: {range: melee, A: 3, WS: 3+, S: 6, AP: 0, D: 1, abilities: [cleave 1]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 4, later: 10}
