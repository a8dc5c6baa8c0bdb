# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Relentless Onslaught: ['+1 to hit: own necrons and non-own monster and if the target is on an objective', 'assault: ranged and own necrons and own vehicle/own mounted and non-own titanic']
  Merciless Reclamation:
    source: stratagem
    cp: 2
    for: necrons and non-monster/titanic
    unit: ['+1 to wound: if the target is on an objective']
  Unyielding Forms:
    source: stratagem
    cp: 2
    for: necrons and vehicle/mounted and non-titanic
    unit: ['-1 to be wounded: stronger']
  Endless Servitude:
    source: stratagem
    cp: 1
    for: necrons and non-monster/titanic
    unit: [heal D3 wounds]
pack:
  name: Starshatter Arsenal
  enhancements:
    Dread Majesty:
      points: 30
      for: overlord/catacomb command barge
      rules:
        Dread Majesty:
          unit: ['reroll hits of 1: own unit necrons and non-own unit monster/own unit titanic', 'reroll wounds of 1: own unit necrons and non-own unit monster/own unit titanic']
          friendly: ['reroll hits of 1: own unit necrons and non-own unit monster/own unit titanic', 'reroll wounds of 1: own unit necrons and non-own unit monster/own unit titanic']
    Miniaturised Nebuloscope:
      points: 15
      for: necrons
      rules:
        Miniaturised Nebuloscope: ['ignores cover: ranged']
    Demanding Leader: {points: 10, for: necrons}
    Chrono-impedance Fields:
      points: 25
      for: necrons
      rules:
        Chrono-impedance Fields:
          friendly: ['-1 damage taken: allocated and own unit necrons and own unit vehicle/own unit mounted and non-own unit titanic']
  digests: {Relentless Onslaught: b1dca3df4b, Merciless Reclamation: 9808ced67e, Unyielding Forms: d6d0cb10fa, Chronoshift: 3d87fb97c0, Dimensional Tunnel: c31caddc6f, Endless Servitude: 4c370b2cf6, Reactive Reposition: 4e8a1cf8ec, Dread Majesty: 1ef68bb05f, Miniaturised Nebuloscope: d4dce7e052, Demanding Leader: 39fd351e69, Chrono-impedance Fields: 553b067898}
