# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Motive Imperative:
    source: stratagem
    cp: 1
    for: adeptus mechanicus and vehicle
    unit: [+1 to charge]
  Auto-divinatory Targeting:
    source: stratagem
    cp: 1
    for: legio cybernetica/vehicle
    unit: ['skill 3+: ranged and if the target is on the chosen objective', 'ignores cover: ranged and if the target is on the chosen objective']
  Benevolence of the Omnissiah:
    source: stratagem
    cp: 1
    for: legio cybernetica/adeptus mechanicus and legio cybernetica/vehicle
    unit: [feel no pain 6+, 'feel no pain 5+: mortal wounds']
  Machine Spirit Resurgent:
    source: stratagem
    cp: 1
    for: legio cybernetica/adeptus mechanicus and legio cybernetica/vehicle
    unit: ['reroll hits: own below full', 'reroll wounds: own below full and own below half']
  Machine Superiority:
    source: stratagem
    cp: 1
    for: adeptus mechanicus and legio cybernetica/vehicle
    unit: [ignore hit modifiers, ignore wound modifiers]
pack:
  name: Cohort Cybernetica
  enhancements:
    Necromechanic:
      points: 25
      for: tech priest
      rules:
        Necromechanic:
          friendly: ['first failed save does 0 damage: own legio cybernetica/own vehicle']
    Lord of Machines:
      points: 20
      for: tech priest
      rules:
        Lord of Machines:
          enemy: ['-1 to hit: ranged and own unit vehicle']
    Emotionless Clarity:
      points: 15
      for: tech priest
      rules:
        Emotionless Clarity:
          friendly: ['deadly demise without a roll: own legio cybernetica', 'deadly demise without a roll: own adeptus mechanicus and own vehicle and non-own legio cybernetica']
    Arch-negator:
      points: 10
      for: tech priest
      rules:
        Arch-negator:
          bearer: ['anti-vehicle 4+: ranged']
  digests: {Cyber-psalm Programming: fdb196b426, Motive Imperative: cd21519786, Auto-divinatory Targeting: '4168736549', Benevolence of the Omnissiah: 750d8e4d5a, Machine Spirit Resurgent: ba74af62b5, Machine Superiority: 428ca51441, Transcendent Cogitation: a7ad39ff14, Necromechanic: e114f673f1, Lord of Machines: 80a32a5bbf, Emotionless Clarity: 38d93ddcef, Arch-negator: 44eb5f74bd}
