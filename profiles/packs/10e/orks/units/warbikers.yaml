# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Warbikers:
    faction: Orks
    points: 65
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
      weapons: [Twin dakkagun, Close combat weapon]
    rules:
      Drive-by Dakka: ['+1 ap: ranged and within 9']
    sizes:
    - {models: [2, 1], points: 65}
    - {models: [5, 1], points: 130}
    options:
    - model: [Boss Nob on Warbike]
      with:
      - [Slugga]
      - [Big choppa]
      - [Power klaw]
    - model: [Warbiker]
      with:
      - [Slugga]
      - [Choppa]
weapons:
  Big choppa: {range: melee, A: 3, WS: 3+, S: 7, AP: -1, D: 2}
  Choppa: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Power klaw: {range: melee, A: 3, WS: 4+, S: 9, AP: -2, D: 2}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Twin dakkagun: {range: 18, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Orks]
  digests: {Drive-by Dakka: 4eec80b492, (models): 5de66a1abd, (options): b74dc97c25}
