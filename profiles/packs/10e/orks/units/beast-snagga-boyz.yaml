# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Beast Snagga Boyz:
    faction: Orks
    points: 95
    keywords: [battleline, beast snagga, beast snagga boyz, infantry, mob, orks]
    toughness: 5
    save: 5+
    leadership: 7+
    models:
    - name: Beast Snagga Boy
      count: 9
      wounds: 1
      weapons: [Slugga, Choppa]
    - name: Beast Snagga Nob
      wounds: 2
      weapons: [Slugga, Power snappa]
    rules:
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Monster Hunters: ['reroll hits: monster/vehicle']
    sizes:
    - {models: [9, 1], points: 95}
    - {models: [19, 1], points: 190}
    options:
    - model: [Beast Snagga Boy]
      replace: [Slugga, Choppa]
      with:
      - [Thump gun, Close combat weapon]
      per: 10
weapons:
  Choppa: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 5, AP: 0, D: 1}
  Power snappa: {range: melee, A: 4, WS: 3+, S: 7, AP: -1, D: 2}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Thump gun: {range: 18, A: D3, BS: 5+, S: 6, AP: 0, D: 2, abilities: [blast]}
pack:
  faction_keywords: [Orks]
  digests: {Monster Hunters: c42370738e, (models): 0e36af972c, (options): 7bf3757a0a}
