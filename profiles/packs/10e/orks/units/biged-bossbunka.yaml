# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Big’ed Bossbunka:
    faction: Orks
    points: 135
    keywords: [big'ed bossbunka, fortification, orks, transport, vehicle]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 7+
    weapons: [Big shoota, Gaze of Gork]
    rules:
      Firing Deck 11:
        bearer: [firing deck 11]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Ramshackle Cover:
        friendly: ['in cover: ranged and if it is screened']
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
    options:
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2]}
  Gaze of Gork:
    modes:
      glare: {range: 24, A: D6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [sustained hits D3, blast]}
      squint: {range: 18, A: 1, BS: 5+, S: 12, AP: -4, D: 3, abilities: [sustained hits D3]}
pack:
  faction_keywords: [Orks]
  digests: {Ramshackle Cover: 939d454e25, Shoutin’ Pole: 2afcda1359, Fortification: 389c760a5b, (models): bdd5e0dee9, (options): 8a0a547f52}
