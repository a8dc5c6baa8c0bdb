# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ravenwing Darkshroud:
    faction: Dark Angels
    points: 100
    keywords: [adeptus astartes, dark angels, darkshroud, fly, imperium, ravenwing, ravenwing darkshroud, vehicle]
    toughness: 8
    save: 3+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Heavy bolter, Close combat weapon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Icon of Old Caliban:
        unit: ['stealth: own unit adeptus astartes', 'in cover: ranged and own unit adeptus astartes']
        friendly: ['stealth: own unit adeptus astartes', 'in cover: ranged and own unit adeptus astartes']
    options:
    - replace: [Heavy bolter]
      with:
      - [Assault Cannon]
weapons:
  Assault Cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds]}
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 4, AP: 0, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  digests: {Icon of Old Caliban: 5c5626e3f8, (models): f22ae5dc02, (options): cd487779c8}
