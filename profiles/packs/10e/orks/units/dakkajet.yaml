# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Dakkajet:
    faction: Orks
    points: 135
    keywords: [aircraft, dakkajet, fly, orks, speed freeks, vehicle]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [2x Twin supa-shoota, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Dakkastorm:
        bearer: ['successful hits critical on 2+: ranged']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Twin supa-shoota]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Twin supa-shoota: {range: 36, A: 4, BS: 5+, S: 6, AP: -1, D: 1, abilities: [twin-linked, sustained hits 1, rapid fire 2]}
pack:
  faction_keywords: [Orks]
  digests: {Dakkastorm: 28d0a6f682, Damaged: e89ea3e0d8, (models): 8fbd725702, (options): 2b161bbcd4}
