# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Breaka Boyz:
    faction: Orks
    points: 140
    keywords: [breaka boyz, grenades, infantry, orks]
    toughness: 5
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Breaka Boy
      count: 5
      weapons: [Smash hammer]
    - name: Boss Nob
      weapons: [Rokkit pistol, Smash hammer, Choppa]
    rules:
      Trophy Hunters: [reroll charge]
      Bomb Squigs: ['D3 mortal wounds on 3+: within 12 and if used']
    options:
    - model: [Breaka Boy]
      replace: [Smash hammer]
      with:
      - [Tankhammer]
      up_to: 1
    - model: [Breaka Boy]
      replace: [Smash hammer]
      with:
      - [Knucklebustas]
      up_to: 1
    - model: [Boss Nob]
      replace: [Smash hammer]
      with:
      - [Rokkit pistol]
weapons:
  Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Knucklebustas: {range: melee, A: 5, WS: 3+, S: 5, AP: -1, D: 1, abilities: [anti-monster 4+, anti-vehicle 4+, twin-linked]}
  Rokkit pistol: {range: 12, A: 1, BS: 5+, S: 9, AP: -2, D: 3, abilities: [pistol]}
  Smash hammer: {range: melee, A: 2, WS: 3+, S: 6, AP: -2, D: 3, abilities: [anti-vehicle 4+, anti-monster 4+]}
  Tankhammer: {range: melee, A: 2, WS: 3+, S: 6, AP: -2, D: 3, abilities: [hazardous, devastating wounds, anti-vehicle 4+, anti-monster 4+]}
pack:
  faction_keywords: [Orks]
  digests: {Trophy Hunters: d5a6bb1318, Bomb Squigs: f9dfd6c66e, Attached Unit: e4343041cc, (models): a0f2e1000a, (options): 5f00e7935b}
