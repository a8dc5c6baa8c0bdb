# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Murderous Imperative (Protector): ['reroll hits of 1: own unit skitarii and if the protector imperative is on']
  Murderous Imperative (Conqueror): ['reroll wounds of 1: own unit skitarii and if the conqueror imperative is on']
  Precision Onslaught:
    source: stratagem
    cp: 1
    for: sicarian
    unit: ['1 mortal wound on 4+ per model: melee and charged']
  Servo-Driven Charge:
    source: stratagem
    cp: 1
    for: adeptus mechanicus
    unit: ['lance: melee']
  Threat-Cogitation Targeters:
    source: stratagem
    cp: 1
    for: skitarii and vehicle
    unit: ['reroll damage: ranged and monster/vehicle']
  Unshackled Wrath (Sustained hits 1):
    source: stratagem
    cp: 1
    for: skitarii
    unit: ['sustained hits 1: ranged']
  Unshackled Wrath (Lethal hits):
    source: stratagem
    cp: 1
    for: skitarii
    unit: ['lethal hits: ranged']
  Unshackled Wrath (Both):
    source: stratagem
    cp: 1
    for: skitarii
    unit: ['sustained hits 1: ranged', 'lethal hits: ranged', 'hazardous: ranged']
pack:
  name: Eradication Cohort
  points: 2
  enhancements:
    Belicosa-class Capacitor Vanes:
      points: 25
      for: adeptus mechanicus
      rules:
        Belicosa-class Capacitor Vanes: ['+6 range: ranged', '+1 strength: ranged']
    Omnissiah's Fury:
      points: 10
      for: marshal
      rules:
        Omnissiah's Fury:
          bearer: ['+2 attacks: melee', '+1 ap: melee', '+1 damage: melee']
    Omnicogitator: {points: 25, for: marshal and skitarii}
    Martial Signatum Amplificator:
      points: 15
      for: tech priest
      rules:
        Martial Signatum Amplificator: [gains keyword skitarii]
  digests: {Murderous Imperative: 52d5706499, Precision Onslaught: 05798f9019, Unrelenting Aggression: 1bae3892d0, Analytic Reprisals: 11d91625c4, Servo-Driven Charge: 9ef21e0640, Unshackled Wrath: 1d52ff6895, Threat-Cogitation Targeters: 7085407d8a, Omnicogitator: 70b1b0edfd, Martial Signatum Amplificator: 6577c92312, Belicosa-class Capacitor Vanes: c6cc1cc6ac, Omnissiah’s Fury: 09f61b4a85}
