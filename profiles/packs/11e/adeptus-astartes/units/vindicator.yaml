# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Vindicator:
    faction: Adeptus Astartes
    points: 185
    keywords: [adeptus astartes, frame, imperium, smoke, vehicle, vindicator]
    toughness: 11
    save: 2+
    wounds: 11
    leadership: 6+
    weapons: [Armoured tracks, Demolisher cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
      Siege Shield: ['blast while engaged: engaged and weapon demolisher cannon', 'ignore hit modifiers: ranged and engaged and non-overwatch and if the target is in combat with it']
    options:
    - with:
      - [Hunter-killer missile]
    - with:
      - [Storm bolter]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Demolisher cannon: {range: 24, A: D3+3, BS: 3+, S: 14, AP: -3, D: 4, abilities: [blast 1]}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D3+3, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 15}
