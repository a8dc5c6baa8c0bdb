# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Ceaseless Cannonade: ['blast while engaged: engaged and own unit titanic/own unit squadron', '+1 to hit: ranged and engaged and non-weapon with pistol/weapon with indirect fire and own unit titanic/own unit squadron and own unit vehicle']
  Accuracy Under Pressure:
    source: stratagem
    cp: 2
    for: astra militarum
    unit: ['reroll hits: ranged']
  Engine of Wrath:
    source: stratagem
    cp: 1
    for: astra militarum and titanic
    unit: ['+6 attacks: melee', '+2 ap: melee']
  Shattering Salvo:
    source: stratagem
    cp: 1
    for: astra militarum and titanic
    friendly: ['ignores cover: ranged and if the target is marked and was hit earlier']
pack:
  name: Steel Hammer
  points: 2
  enhancements:
    Titan Killer:
      points: 20
      for: astra militarum and titanic
      rules:
        Titan Killer:
          bearer: ['reroll damage: ranged']
    Battalion Commander:
      points: 30
      for: astra militarum and titanic
      rules:
        Battalion Commander:
          bearer: [gains keyword officer]
    Engine Speaker: {points: 15, for: astra militarum and tech priest enginseer}
    Assault Hatches: {points: 25, for: astra militarum and titanic and transport}
  digests: {Ceaseless Cannonade: c009ac2497, Accuracy Under Pressure: a56945ddd4, Engine of Wrath: 71b5dc5df6, Imposing Arrival: 72dc4e780b, Adamantine Behemoth: 7fc0fca64e, Shattering Salvo: afa2243794, Withering Firepower: 9948f4d9cb, Battalion Commander: 0ede88bcc1, Titan Killer: caf5e01c34, Engine Speaker: 276d7514a1, Assault Hatches: e382bd78b7}
