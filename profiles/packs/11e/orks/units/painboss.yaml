# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Painboss:
    faction: Orks
    points: 60
    keywords: [beast snagga, character, infantry, orks, painboss]
    toughness: 5
    save: 4+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Beast Snagga Klaw]
    rules:
      Hardy Bioniks:
        unit: ['-1 to be wounded: stronger']
      Push Dat Bit Back In:
        friendly: ['heal 3 wounds: own unit beast snagga']
    can_support: [Beast Snagga Boyz, Squighog Boyz]
weapons:
  Beast Snagga Klaw: {range: melee, A: 3, WS: 3+, S: 10, AP: -2, D: 2, abilities: [anti-monster/vehicle 4+]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 10}
