# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Burna-bommer:
    faction: Orks
    points: 125
    keywords: [aircraft, burna bommer, fly, orks, speed freeks, vehicle]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Armoured Impact, Dual Big Shoota, Dual Supa-shoota]
    rules:
      Damaged:
        bearer: [damaged 4]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Burna Bomb:
        bearer: ['1 mortal wound on 6 per enemy model: ranged and within 24 and if the target is not a lone operative']
        unit: ['ignores cover: ranged and if used']
        friendly: ['ignores cover: ranged and own unit orks']
      Burna Bomb (No cover):
        friendly: ['ignores cover: ranged and non-monster/vehicle and if the target is marked']
    options:
    - with:
      - [Skorcha missile rack]
weapons:
  Armoured Impact: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Dual Big Shoota: {range: 36, A: 6, BS: 5+, S: 5, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 4]}
  Dual Supa-shoota: {range: 36, A: 8, BS: 5+, S: 6, AP: -1, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 4, sustained hits 1]}
  Skorcha missile rack: {range: 36, A: 6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [blast 2, ignores cover]}
pack:
  faction_keywords: [Orks]
