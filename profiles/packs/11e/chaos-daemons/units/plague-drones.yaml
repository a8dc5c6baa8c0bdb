# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Plague Drones:
    faction: Chaos Daemons
    points: 110
    keywords: [chaos, daemon, fly, legiones daemonica, mounted, nurgle, plague drones, shadow legion]
    toughness: 8
    save: 6+
    wounds: 5
    leadership: 7+
    models:
    - name: Plague Drone
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Death’s heads, Foul mouthparts, Plaguesword]
    - name: Plaguebringer
      abilities: [invulnerable 5+]
      weapons: [Death’s heads, Foul mouthparts, Plaguesword]
    rules:
      Death's Heads:
        friendly: ['reroll wounds: own unit nurgle and own unit legiones daemonica and if the target is marked']
    sizes:
    - {models: [2, 1], points: 110}
    - {models: [5, 1], points: 220}
    options:
    - model: [Plague Drone]
      with:
      - {rules: {Instrument of Chaos: {source: wargear, unit: [+1 to charge]}}}
      limits:
      - {of: [Instrument of Chaos], up_to: 1}
weapons:
  Death’s heads: {range: 12, A: D3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast, lethal hits]}
  Foul mouthparts: {range: melee, A: 2, WS: 4+, S: 5, AP: -1, D: 2, abilities: [extra attacks, lethal hits]}
  Plaguesword: {range: melee, A: 2, WS: 3+, S: 4, AP: -1, D: 1, abilities: [lethal hits]}
pack:
  faction_keywords: [Legiones Daemonica]
  wargear:
    Daemonic Icon: {}
    Instrument of Chaos: {rules: {Instrument of Chaos: [+1 to charge]}}
  digests: {Death’s Heads: 95c93e9479, Daemonic Icon: 4a867fea6f, Instrument of Chaos: f00df2ae3f, (models): 1fd755e55d, (options): c7cffd7bcd}
