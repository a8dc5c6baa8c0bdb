# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Hyper-adaptations (Swarming Instincts): ['sustained hits 1: own tyranids and infantry/swarm and if chosen']
  Hyper-adaptations (Hyper-aggression): ['lethal hits: own tyranids and monster/vehicle and if chosen']
  Hyper-adaptations (Hive Predators): ['precision: own tyranids and character and critical hit and if chosen']
  Rapid Regeneration:
    source: stratagem
    cp: 1
    for: tyranids
    unit: [feel no pain 6+, 'feel no pain 5+: own unit synapse']
  Rapid Regeneration (In synapse range):
    source: stratagem
    cp: 1
    for: tyranids
    unit: ['feel no pain 5+: if it is in synapse range']
  Adrenal Surge:
    source: stratagem
    cp: 2
    for: tyranids
    unit: ['critical hits 5+: melee']
  Death Frenzy:
    source: stratagem
    cp: 1
    for: tyranids
    unit: [fight on death 4+]
  Endless Swarm:
    source: stratagem
    cp: 1
    for: endless multitude
    unit: [revive D3+3 models]
pack:
  name: Invasion Fleet
  enhancements:
    Alien Cunning: {points: 30, for: tyranids}
    Perfectly Adapted:
      points: 15
      for: tyranids
      rules:
        Perfectly Adapted (Attack):
          bearer: ['reroll one hit or wound: if used']
        Perfectly Adapted (Damage):
          bearer: ['reroll one damage: if used']
        Perfectly Adapted (Save):
          bearer: ['reroll one save: if used']
        Perfectly Adapted (Charge):
          bearer: ['reroll charge: if used']
    Synaptic Lynchpin: {points: 20, for: tyranids}
    Adaptive Biology:
      points: 25
      for: tyranids
      rules:
        Adaptive Biology:
          bearer: [feel no pain 5+, 'feel no pain 4+: if it began a turn hurt']
  digests: {Hyper-adaptations: 9318773ad4, Rapid Regeneration: d487ac0a1c, Adrenal Surge: 9e7f10be86, Death Frenzy: 125ec62c28, Overrun: 772a3a72cb, Predatory Imperative: 8dc4c2c7b4, Endless Swarm: 5222e891c9, Alien Cunning: 3ef553fd5f, Perfectly Adapted: 52add77308, Synaptic Lynchpin: 0b0a18d077, Adaptive Biology: 5094ce6ad0}
