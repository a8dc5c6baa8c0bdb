# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sicarian Ruststalkers:
    faction: Adeptus Mechanicus
    points: 75
    keywords: [adeptus mechanicus, imperium, infantry, ruststalkers, sicarian, sicarian ruststalkers, skitarii]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Sicarian Ruststalker
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Transonic razor and chordclaw]
    - name: Sicarian Ruststalker Princeps
      abilities: [invulnerable 5+]
      weapons: [Transonic razor and chordclaw]
    rules:
      Stealth:
        bearer: [stealth]
      Optimised Gait: [+1 to charge, '+1 to charge: if battleline is near']
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 160}
    options:
    - model: [Sicarian Ruststalker]
      replace: [Transonic razor and chordclaw]
      with:
      - [Transonic blades]
    - model: [Sicarian Ruststalker Princeps]
      replace: [Transonic razor and chordclaw]
      with:
      - [Transonic blades and chordclaw]
weapons:
  Transonic blades: {range: melee, A: 5, WS: 4+, S: 5, AP: -1, D: 1, abilities: [devastating wounds, precision]}
  Transonic blades and chordclaw: {range: melee, A: 5, WS: 4+, S: 5, AP: -2, D: 1, abilities: [anti-infantry 3+, devastating wounds, precision]}
  Transonic razor and chordclaw: {range: melee, A: 3, WS: 4+, S: 5, AP: -2, D: 2, abilities: [anti-infantry 3+, precision]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  surcharges: {from_copy: 3, later: 10}
  digests: {Optimised Gait: e171647f55, (models): 26c57bfa42, (options): a8eb42d424}
