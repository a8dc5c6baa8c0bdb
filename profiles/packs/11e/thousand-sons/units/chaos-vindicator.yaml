# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Vindicator:
    faction: Thousand Sons
    points: 185
    keywords: [chaos, chaos vindicator, frame, smoke, thousand sons, tzeentch, vehicle, vindicator]
    toughness: 11
    save: 2+
    wounds: 11
    leadership: 6+
    weapons: [Armoured tracks, Demolisher cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Siege Shield:
        bearer: ['blast while engaged: engaged and weapon demolisher cannon', '+1 to hit: ranged and engaged and non-weapon with pistol']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Havoc launcher]
    - with:
      - [Inferno combi-weapon]
      - [Inferno combi-bolter]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Demolisher cannon: {range: 24, A: D6+3, BS: 3+, S: 14, AP: -3, D: D6, abilities: [blast]}
  Havoc launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Inferno combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -2, D: 1, abilities: [rapid fire 2]}
  Inferno combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -2, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  surcharges: {from_copy: 3, later: 10}
  digests: {Siege Shield: e2ab82d5a3, Damaged: e89ea3e0d8, (models): 3781787c63, (options): ffbbfb4741}
