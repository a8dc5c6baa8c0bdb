# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Rukkatrukk Squigbuggies:
    faction: Orks
    points: 85
    keywords: [explosives, orks, rukkatrukk squigbuggies, speed freeks, vehicle]
    toughness: 7
    save: 4+
    wounds: 9
    leadership: 7+
    models:
    - name: Rukkatrukk Squigbuggy
      abilities: [invulnerable 6+]
      weapons: [Saw Blades, Sawn-off Shotgun, Squig Launchas]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Squig Barrage:
        enemy: ['-1 to hit: non-own unit monster/own unit vehicle']
    sizes:
    - {models: [1], points: 85}
    - {models: [2], points: 160}
weapons:
  Saw Blades: {range: melee, A: 4, WS: 3+, S: 7, AP: -1, D: 2, abilities: [cleave 1]}
  Sawn-off Shotgun: {range: 12, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: [assault, 'lethal hits: non-monster/vehicle']}
  Squig Launchas: {range: 24, A: D6+6, BS: 4+, S: 5, AP: -1, D: 2, abilities: [ignores cover]}
pack:
  faction_keywords: [Orks]
