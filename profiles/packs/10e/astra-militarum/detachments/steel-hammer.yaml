# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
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
  enhancements:
    Battalion Commander:
      points: 30
      for: astra militarum and titanic and character
      rules:
        Battalion Commander:
          bearer: [gains keyword officer]
    Titan Killer:
      points: 20
      for: astra militarum and titanic and character
      rules:
        Titan Killer:
          for: astra militarum and titanic
          bearer: ['reroll damage: ranged']
    Engine Speaker: {points: 15, for: astra militarum and tech priest enginseer}
    Assault Hatches: {points: 25, for: astra militarum and titanic and character and transport}
  digests: {Ceaseless Cannonade: c009ac2497, Accuracy Under Pressure: a56945ddd4, Engine of Wrath: 71b5dc5df6, Imposing Arrival: 3d95ba5ab8, Adamantine Behemoth: 7fc0fca64e, Shattering Salvo: afa2243794, Withering Firepower: 9948f4d9cb, Battalion Commander: 0ede88bcc1, Titan Killer: caf5e01c34, Engine Speaker: 276d7514a1, Assault Hatches: e382bd78b7}
