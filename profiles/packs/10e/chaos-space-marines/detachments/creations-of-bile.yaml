# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Experimental Augmentations (Cholinergic Accelerants):
    at_once: 2
    unit: ['+1 attacks: melee and own heretic astartes and own infantry and non-own damned and if chosen']
  Experimental Augmentations (Paraneural Reactions):
    at_once: 2
    unit: ['+1 skill: melee and own heretic astartes and own infantry and non-own damned and if chosen']
  Experimental Augmentations (Supracutaneous Chitination):
    at_once: 2
    unit: ['+1 toughness: own heretic astartes and own infantry and non-own damned and if chosen']
  Experimental Augmentations (Macrotensile Sinews):
    at_once: 2
    unit: ['+1 strength: melee and own heretic astartes and own infantry and non-own damned and if chosen']
  Experimental Augmentations (Ophthalmic Enhancement):
    at_once: 2
    unit: ['+1 skill: ranged and own heretic astartes and own infantry and non-own damned and if chosen']
  Monstrous Visages:
    source: stratagem
    cp: 1
    for: heretic astartes and infantry
    unit: [-1 to be hit]
  Masters Are Watching:
    source: stratagem
    cp: 1
    for: heretic astartes and infantry
    unit: ['fight on death 4+: non-own unit damned', 'fight on death 5+: own unit damned']
  Specimens For The Spider:
    source: stratagem
    cp: 2
    for: heretic astartes and infantry
    unit: ['reroll wounds: melee and character']
  Delayed Mutations (Cholinergic Accelerants):
    source: stratagem
    cp: 2
    for: heretic astartes and infantry and non-damned
    unit: ['+1 attacks: melee', 'suffers D3 mortal wounds: melee']
  Delayed Mutations (Paraneural Reactions):
    source: stratagem
    cp: 2
    for: heretic astartes and infantry and non-damned
    unit: ['+1 skill: melee', 'suffers D3 mortal wounds: melee']
  Delayed Mutations (Supracutaneous Chitination):
    source: stratagem
    cp: 2
    for: heretic astartes and infantry and non-damned
    unit: [+1 toughness]
  Delayed Mutations (Macrotensile Sinews):
    source: stratagem
    cp: 2
    for: heretic astartes and infantry and non-damned
    unit: ['+1 strength: melee', 'suffers D3 mortal wounds: melee']
  Delayed Mutations (Ophthalmic Enhancement):
    source: stratagem
    cp: 2
    for: heretic astartes and infantry and non-damned
    unit: ['+1 skill: ranged', 'suffers D3 mortal wounds: ranged']
  Diabolic Regeneration:
    source: stratagem
    cp: 1
    for: heretic astartes and infantry and non-damned
    unit: ['revive 1 model: non-own unit battleline', 'revive D3 models: own unit battleline']
pack:
  name: Creations of Bile
  enhancements:
    Surgical Precision:
      points: 10
      for: heretic astartes and non-damned
      rules:
        Surgical Precision:
          bearer: ['precision: melee']
    Living Carapace:
      points: 15
      for: chaos lord
      rules:
        Living Carapace:
          bearer: [+1 wounds, feel no pain 5+]
    Helm of All-Seeing: {points: 25, for: heretic astartes and infantry and non-damned}
    Prime Test Subject:
      points: 35
      for: heretic astartes and infantry and non-damned
      rules:
        Prime Test Subject:
          bearer: ['+1 damage: melee', 'reroll hits: melee']
  digests: {Experimental Augmentations: 4f1fcedac0, Monstrous Visages: 7f5ec329ba, Masters Are Watching: 91867920d9, Diabolic Regeneration: 1bc22aecf0, Autostimulants: 48100553e5, Specimens For The Spider: 37bc73dc35, Delayed Mutations: 0f0c692151, Surgical Precision: 5ddc693372, Living Carapace: 469d3341fc, Helm of All-Seeing: f13129ced3, Prime Test Subject: 9b71e3993b}
