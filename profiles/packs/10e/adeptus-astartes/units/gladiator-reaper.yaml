# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Gladiator Reaper:
    faction: Adeptus Astartes
    points: 160
    keywords: [adeptus astartes, gladiator reaper, imperium, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    weapons: [2x Tempest bolter, Twin heavy onslaught gatling cannon, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Reaping Tally:
        bearer: ['sustained hits 2: weapon twin heavy onslaught gatling cannon and infantry']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Icarus rocket pod]
    - with:
      - [Ironhail heavy stubber]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Icarus rocket pod: {range: 24, A: D3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [anti-fly 2+]}
  Ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Tempest bolter: {range: 24, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 4]}
  Twin heavy onslaught gatling cannon: {range: 24, A: 12, BS: 3+, S: 6, AP: 0, D: 1, abilities: [twin-linked, devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Reaping Tally: 635420153a, Damaged: e89ea3e0d8, (models): 4ed9d32c59, (options): 71b62c92bb}
