# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Stormboyz:
    faction: Orks
    points: 70
    keywords: [explosives, fly, infantry, jump pack, orks, stormboyz]
    toughness: 5
    save: 5+
    leadership: 7+
    models:
    - name: Stormboy
      count: 4
      wounds: 1
      weapons: [Choppas, Slugga]
    - name: Nob
      wounds: 3
      weapons: [Kustom Choppa, Slugga]
    rules:
      Rokkit Charge: ['+1 attacks: melee and charged and if used', '+1 strength: melee and charged and if used', 'hazardous: melee and charged and if used']
    sizes:
    - {models: [4, 1], points: 70}
    - {models: [9, 1], points: 140}
    options:
    - model: [Nob]
      replace: [Kustom Choppa]
      with:
      - [Power Klaw]
weapons:
  Choppas: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1}
  Kustom Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
  Power Klaw: {range: melee, A: 3, WS: 3+, S: 10, AP: -2, D: 2}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol, 'lethal hits: non-monster/vehicle']}
pack:
  faction_keywords: [Orks]
