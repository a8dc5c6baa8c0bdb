# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Technosorcerous Augmentations: ['assault: ranged and own cryptek']
  Technosorcerous Augmentations (Anti-infantry 3+):
    for: cryptek
    free_choice: unit
    unit: ['anti-infantry 3+: ranged and own unit cryptek and non-own unit atomic disintegrators and if chosen']
  Technosorcerous Augmentations (Anti-mounted 4+):
    for: cryptek
    free_choice: unit
    unit: ['anti-mounted 4+: ranged and own unit cryptek and non-own unit atomic disintegrators and if chosen']
  Technosorcerous Augmentations (Assault):
    for: cryptek
    free_choice: unit
    unit: ['assault: ranged and own unit cryptek and non-own unit atomic disintegrators and if chosen']
  Technosorcerous Augmentations (Heavy):
    for: cryptek
    free_choice: unit
    unit: ['heavy: ranged and own unit cryptek and non-own unit atomic disintegrators and if chosen']
  Technosorcerous Augmentations (Ignores cover):
    for: cryptek
    free_choice: unit
    unit: ['ignores cover: ranged and own unit cryptek and non-own unit atomic disintegrators and if chosen']
  Molecular Targeting:
    source: stratagem
    cp: 1
    for: necrons
    unit: [ignore hit modifiers, 'ignore wound modifiers: own unit cryptek']
  Microscarab Swarm:
    source: stratagem
    cp: 1
    for: cryptek and infantry
    unit: ['invulnerable 5+: own unit necron warriors', 'invulnerable 4+: own unit immortals']
  Animus Curse:
    source: stratagem
    cp: 1
    for: cryptek
    friendly: ['reroll hits: own necrons and if the target is marked and destroyed a friendly model']
  Potentiality Syphon:
    source: stratagem
    cp: 1
    for: necrons
    turn: opponents
    unit: ['heal D3 wounds: non-own unit cryptek', 'heal D3+1 wounds: own unit cryptek']
  Synergistic Empowerment:
    source: stratagem
    cp: 1
    for: cryptek
    friendly: ['gains keyword cryptek: own necrons and non-own monster/own vehicle']
pack:
  name: Cryptek Conclave
  points: 2
  enhancements:
    Gauntlet of Compression:
      points: 20
      for: necrons
      rules:
        Gauntlet of Compression: ['+6 range: ranged']
    Gravitic Bolas:
      points: 15
      for: cryptek
      rules:
        Gravitic Bolas:
          enemy: ['-2 to charge: non-own unit titanic']
    Atomic Disintegrators:
      points: 10
      for: cryptek
      rules:
        Atomic Disintegrators (Anti-monster 5+): ['anti-monster 5+: ranged and if chosen', 'gains keyword atomic disintegrators: if chosen']
        Atomic Disintegrators (Anti-vehicle 5+): ['anti-vehicle 5+: ranged and if chosen', 'gains keyword atomic disintegrators: if chosen']
    Quantum Abacus: {points: 15, for: necrons}
  digests: {Technosorcerous Augmentations: e512824aa8, Molecular Targeting: c35aeefba3, Untapped Power: a72de39f83, Synergistic Empowerment: 91e6329b02, Potentiality Syphon: ccbf80502d, Microscarab Swarm: 2ef6951f88, Animus Curse: ccd7c5b113, Quantum Abacus: fcce1df73a, Atomic Disintegrators: 17b02e1b96, Gauntlet of Compression: 49a60ce2ce, Gravitic Bolas: 9dc8bedd81}
