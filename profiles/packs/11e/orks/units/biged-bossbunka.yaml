# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Big’ed Bossbunka:
    faction: Orks
    points: 135
    keywords: [big'ed bossbunka, fortification, frame, orks, transport, vehicle]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 7+
    models:
    - name: Big'ed Bossbunka
      weapons: [Big shoota, Gaze of Gork]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
      Ramshackle Cover:
        friendly: ['in cover: ranged and if it shelters behind the bunker']
      Firing Deck 11:
        bearer: [firing deck 11]
    options:
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
    - with:
      - [Big shoota]
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Gaze of Gork:
    modes:
      glare: {range: 24, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [blast 1]}
      squint: {range: 18, A: 1, BS: 5+, S: 12, AP: -3, D: 3}
pack:
  faction_keywords: [Orks]
