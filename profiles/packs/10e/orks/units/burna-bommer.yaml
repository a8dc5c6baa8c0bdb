# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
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
    weapons: [Twin big shoota, Twin supa-shoota, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Burna Bomb:
        bearer: ['1 mortal wound on 6 per enemy model: ranged and within 24 and if the target is not a lone operative']
        unit: ['ignores cover: ranged and if used']
        friendly: ['ignores cover: ranged and own unit orks']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Skorcha missile rack]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Skorcha missile rack: {range: 36, A: 2D6, BS: 5+, S: 5, AP: -1, D: 1, abilities: [blast, ignores cover]}
  Twin big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [twin-linked, rapid fire 2]}
  Twin supa-shoota: {range: 36, A: 4, BS: 5+, S: 6, AP: -1, D: 1, abilities: [twin-linked, sustained hits 1, rapid fire 2]}
pack:
  faction_keywords: [Orks]
  digests: {Burna Bomb: da08bd9261, Damaged: e89ea3e0d8, (models): c62fa3a9cc, (options): 9d7b29f599}
