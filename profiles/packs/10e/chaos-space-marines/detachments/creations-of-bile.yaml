# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Experimental Augmentations (Cholinergic Accelerants): ['+1 attacks: melee and own heretic astartes and own infantry and non-own damned and if chosen']
  Experimental Augmentations (Paraneural Reactions): ['+1 skill: melee and own heretic astartes and own infantry and non-own damned and if chosen']
  Experimental Augmentations (Supracutaneous Chitination): ['+1 toughness: own heretic astartes and own infantry and non-own damned and if chosen']
  Experimental Augmentations (Macrotensile Sinews): ['+1 strength: melee and own heretic astartes and own infantry and non-own damned and if chosen']
  Experimental Augmentations (Ophthalmic Enhancement): ['+1 skill: ranged and own heretic astartes and own infantry and non-own damned and if chosen']
  Monstrous Visages:
    source: stratagem
    cp: 1
    for: heretic astartes and infantry
    unit: [-1 to be hit]
  Masters Are Watching:
    source: stratagem
    cp: 1
  Specimens For The Spider:
    source: stratagem
    cp: 2
    for: heretic astartes and infantry
    unit: ['reroll wounds: melee and character']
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
