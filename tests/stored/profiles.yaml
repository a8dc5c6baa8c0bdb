# Format 1, with every key that it has. Never edit this file: it stands for those that users keep.
format: 1
edition: 10e
source: Invented for the tests
weapons:
  Bolt rifle: {range: 24, attacks: 2, skill: 3+, strength: 4, ap: -1, damage: 1, abilities: [heavy]}
  Chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Lascannon: R48 A1 BS3+ S12 AP-3 D=D6+1
  Plasma gun:
    range: 24
    attacks: 1
    skill: 3+
    modes:
      standard: {strength: 7, ap: -2, damage: 1}
      supercharge: {strength: 8, ap: -3, damage: 2, abilities: [hazardous], rules: {Glowing: }}
units:
  Line squad:
    points: 80
    keywords: [infantry]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    move: 6"
    objective_control: 2
    models:
      - {name: Trooper, count: 4, weapons: [Bolt rifle, Chainsword]}
      - {name: Sergeant, weapons: [Plasma gun, Chainsword]}
    options:
      - {model: Trooper, replace: Bolt rifle, with: [Plasma gun, {weapons: [Lascannon], points: 10}], per: 5}
      - {model: Sergeant, replace: [Plasma gun], with: [Bolt rifle], up_to: 1, points: -5}
  Tank:
    points: 180
    models: 1
    toughness: 11
    save: 2+
    wounds: 13
    keywords: [vehicle]
    weapons: [2x Lascannon]
    rules:
      Steady Aim: [+1 to hit]
      Smoke:
  Captain:
    leads: Line squad
    points: 80
    keywords: [infantry, character]
    abilities: [lethal hits: vehicle]
    grants: [reroll hits of 1]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    invulnerable: 4+
    feel_no_pain: 6+
    weapons: [Chainsword]
