# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Stormboyz:
    faction: Orks
    points: 65
    keywords: [fly, grenades, infantry, jump pack, orks, stormboyz]
    toughness: 5
    save: 5+
    leadership: 7+
    models:
    - name: Stormboy
      count: 4
      wounds: 1
      weapons: [Slugga, Choppa]
    - name: Boss Nob
      wounds: 2
      weapons: [Slugga, Choppa]
    sizes:
    - {models: [4, 1], points: 65}
    - {models: [9, 1], points: 130}
    options:
    - model: [Boss Nob]
      replace: [Choppa]
      with:
      - [Power klaw]
weapons:
  Choppa: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1}
  Power klaw: {range: melee, A: 3, WS: 4+, S: 9, AP: -2, D: 2}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Orks]
  digests: {Full Throttle: aefab03394, (models): 893b75966a, (options): 4ea9ef2f54}
