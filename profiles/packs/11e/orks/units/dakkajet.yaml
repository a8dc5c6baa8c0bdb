# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Dakkajet:
    faction: Orks
    points: 125
    keywords: [aircraft, dakkajet, fly, orks, speed freeks, vehicle]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Armoured Impact, 2x Dual Supa-shoota]
    rules:
      Damaged:
        bearer: [damaged 4]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Strafing Run: ['+1 to hit: ranged and non-fly and non-overwatch']
    options:
    - with:
      - [Dual Supa-shoota]
weapons:
  Armoured Impact: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Dual Supa-shoota: {range: 36, A: 8, BS: 5+, S: 6, AP: -1, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 4]}
pack:
  faction_keywords: [Orks]
