# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Warbikers:
    faction: Orks
    points: 75
    keywords: [grenades, mounted, orks, speed freeks, warbikers]
    toughness: 6
    save: 4+
    leadership: 7+
    models:
    - name: Warbiker
      count: 2
      wounds: 3
      abilities: [invulnerable 6+]
      weapons: [Twin dakkagun, Close combat weapon]
    - name: Boss Nob on Warbike
      wounds: 4
      abilities: [invulnerable 6+]
      weapons: [Close combat weapon, Twin dakkagun]
    rules:
      High-speed Carnage: ['+1 strength: melee and charged', '+1 damage: melee and charged']
    sizes:
    - {models: [2, 1], points: 75}
    - {models: [5, 1], points: 140}
    options:
    - model: [Boss Nob on Warbike]
      with:
      - [Slugga]
      - [Power Klaw]
      - [Big choppa]
    - model: [Warbiker]
      with:
      - [Choppas]
      - [Slugga]
weapons:
  Big choppa: {range: melee, A: 3, WS: 3+, S: 7, AP: -1, D: 2}
  Choppas: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Power Klaw: {range: melee, A: 3, WS: 4+, S: 9, AP: -2, D: 2}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol, 'lethal hits: non-monster/vehicle']}
  Twin dakkagun: {range: 18, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Orks]
