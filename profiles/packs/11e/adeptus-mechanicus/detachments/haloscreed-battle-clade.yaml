# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Noospheric Transference (Microactuator Bracing): ['+1 toughness: own unit adeptus mechanicus and if chosen']
  Noospheric Transference (Muted Servomotors): ['stealth: own unit adeptus mechanicus and if chosen']
  Targeting Override:
    source: stratagem
    cp: 1
    for: adeptus mechanicus
    unit: [critical hits 5+]
  Eradication Protocols:
    source: stratagem
    cp: 1
    for: adeptus mechanicus
    unit: [reroll wounds of 1]
  Eradication Protocols (Halo Override):
    source: stratagem
    cp: 1
    for: adeptus mechanicus
    unit: ['reroll hits of 1: if it has the override']
  Neural Overload (Microactuator Bracing):
    source: stratagem
    cp: 1
    for: adeptus mechanicus
    unit: [+1 toughness]
  Neural Overload (Muted Servomotors):
    source: stratagem
    cp: 1
    for: adeptus mechanicus
    unit: [stealth]
  Neural Overload (Harm to a Halo Override unit):
    source: stratagem
    cp: 1
    for: adeptus mechanicus
    unit: ['suffers D3 mortal wounds: if it is a halo override unit']
pack:
  name: Haloscreed Battle Clade
  points: 3
  enhancements:
    Sanctified Ordnance:
      points: 10
      for: adeptus mechanicus
      rules:
        Sanctified Ordnance: ['+6 range: ranged', reroll hazard rolls]
    Inloaded Lethality:
      points: 15
      for: dominus/tech priest manipulus
      rules:
        Inloaded Lethality:
          bearer: ['+3 attacks: melee', '+1 damage: melee']
    Transoracular Dyad Wafers: {points: 15, for: cybernetica datasmith}
    Cognitive Reinforcement: {points: 30, for: adeptus mechanicus and non-cybernetica datasmith}
  digests: {Noospheric Transference: 71a28bc360, Eradication Protocols: 5ef8021d24, Targeting Override: b887fdc3e4, Guided Retreat: 01cf6e0f4f, Neural Overload: 2c92e00a70, Aggressive Impulse: 1f767c92bb, Analytical Divination: b7bc32f064, Transoracular Dyad Wafers: 6694a4d878, Cognitive Reinforcement: 63d2c23d66, Sanctified Ordnance: 57ca138008, Inloaded Lethality: 74d3bb6109}
