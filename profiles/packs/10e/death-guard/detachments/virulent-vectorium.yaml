# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Disgustingly Resilient:
    source: stratagem
    cp: 2
    for: death guard
    unit: ['-1 damage taken: allocated']
  Leechspore Eruption:
    source: stratagem
    cp: 1
    unit: ['1 mortal wound on 5+ per wound lost up to 6 draining: within 3 and non-overwatch']
  Putrid Detonation:
    source: stratagem
    cp: 1
    for: death guard and vehicle/monster
    unit: [deadly demise without a roll]
  Overwhelming Generosity:
    source: stratagem
    cp: 1
    for: death guard and character
    friendly: ['reroll attacks: ranged and own unit death guard and if the target is marked']
  Creeping Blight:
    source: stratagem
    cp: 1
    for: death guard and infantry
    unit: ['reroll hits: ranged and if the target is afflicted', 'reroll wounds: ranged and if the target is afflicted']
pack:
  name: Virulent Vectorium
  enhancements:
    Daemon Weapon of Nurgle:
      points: 10
      for: death guard
      rules:
        Daemon Weapon of Nurgle:
          bearer: ['critical hits 5+: melee']
    Furnace of Plagues:
      points: 25
      for: death guard
      rules:
        Furnace of Plagues:
          bearer: ['+1 strength: melee', '+1 attacks: melee', 'devastating wounds: melee']
    Arch Contaminator:
      points: 25
      for: death guard
      rules:
        Arch Contaminator: ['reroll wounds: if it is on an objective']
    Revolting Regeneration:
      points: 20
      for: death guard
      rules:
        Revolting Regeneration:
          bearer: [feel no pain 5+]
  digests: {Worldblight: a71e7d3a5e, Disgustingly Resilient: 1f7776fe20, Leechspore Eruption: e752fc558c, Plaguesurge: b8ef96986a, Putrid Detonation: a84c0ee937, Overwhelming Generosity: 68d95e9e67, Creeping Blight: f2056fd21e, Daemon Weapon of Nurgle: 31064ba078, Furnace of Plagues: de31502204, Arch Contaminator: 1eee9dfd89, Revolting Regeneration: 6c055bde99}
