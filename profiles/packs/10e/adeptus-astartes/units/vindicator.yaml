# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Vindicator:
    faction: Adeptus Astartes
    points: 185
    keywords: [adeptus astartes, imperium, smoke, vehicle, vindicator]
    toughness: 11
    save: 2+
    wounds: 11
    leadership: 6+
    weapons: [Demolisher cannon, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Siege Shield:
        bearer: ['blast while engaged: engaged and weapon demolisher cannon', '+1 to hit: ranged and engaged and non-weapon with pistol']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Storm bolter]
    - with:
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Demolisher cannon: {range: 24, A: D6+3, BS: 3+, S: 14, AP: -3, D: D6, abilities: [blast]}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Siege Shield: e2ab82d5a3, One Shot: b4fcb74464, Damaged: e89ea3e0d8, (models): e575c67dc5, (options): 2e368b0efe}
