# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Redemptor Dreadnought:
    faction: Adeptus Astartes
    points: 205
    keywords: [adeptus astartes, dreadnought, imperium, redemptor dreadnought, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 6+
    weapons: [Twin fragstorm grenade launcher, Heavy flamer, Heavy onslaught gatling cannon, Redemptor fist]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Duty Eternal:
        bearer: ['-1 damage taken: allocated']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Twin fragstorm grenade launcher]
      with:
      - [Twin storm bolter]
    - replace: [Heavy onslaught gatling cannon]
      with:
      - [Macro plasma incinerator]
    - replace: [Heavy flamer]
      with:
      - [Onslaught gatling cannon]
    - with:
      - [Icarus rocket pod]
weapons:
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
  Heavy onslaught gatling cannon: {range: 24, A: 12, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds]}
  Icarus rocket pod: {range: 24, A: D3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [anti-fly 2+]}
  Macro plasma incinerator:
    modes:
      standard: {range: 36, A: D6+1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [blast]}
      supercharge: {range: 36, A: D6+1, BS: 3+, S: 9, AP: -4, D: 3, abilities: [hazardous, blast]}
  Onslaught gatling cannon: {range: 24, A: 8, BS: 3+, S: 5, AP: 0, D: 1, abilities: [devastating wounds]}
  Redemptor fist: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 3}
  Twin fragstorm grenade launcher: {range: 18, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast, twin-linked]}
  Twin storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Duty Eternal: 29e2f17b1b, Damaged: e89ea3e0d8, (models): dd44e7856a, (options): 108c04e2fb}
