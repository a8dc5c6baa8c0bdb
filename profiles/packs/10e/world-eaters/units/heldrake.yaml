# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Heldrake:
    faction: World Eaters
    points: 200
    keywords: [aircraft, chaos, daemon, fly, heldrake, khorne, vehicle, world eaters]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 6+
    models:
    - name: Chaos Heldrake
      abilities: [invulnerable 5+]
      weapons: [Hades autocannon, Heldrake claws]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Airborne Predator:
        bearer: ['+1 to hit: fly']
      Damaged:
        bearer: [damaged 4]
      Hover: [can hover]
    options:
    - replace: [Hades autocannon]
      with:
      - [Baleflamer]
weapons:
  Baleflamer: {range: 12, A: D6+3, S: 6, AP: -1, D: 2, abilities: [ignores cover, torrent]}
  Hades autocannon: {range: 36, A: 6, BS: 4+, S: 8, AP: -1, D: 2, abilities: [rapid fire 4]}
  Heldrake claws: {range: melee, A: 6, WS: 3+, S: 7, AP: -1, D: 2, abilities: [anti-fly 2+, devastating wounds]}
pack:
  faction_keywords: [World Eaters]
  digests: {Airborne Predator: 3aeecf2f9b, Damaged: e89ea3e0d8, (models): fd49733a86, (options): 150b363485}
