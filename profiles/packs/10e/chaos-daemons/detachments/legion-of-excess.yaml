# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Seductive Gambit: ['reroll hits: melee and charged and own unit legiones daemonica and own unit slaanesh and if it gives up fighting first', 'reroll wounds of 1: melee and charged and own unit legiones daemonica and own unit slaanesh and if it gives up fighting first']
  Cavalcade of Blades:
    source: stratagem
    cp: 1
    for: legiones daemonica and slaanesh
    unit: ['1 mortal wound on 4+ per model: melee and charged and non-own unit monster', '6x 1 mortal wound on 4+: melee and charged and own unit monster']
  Overwhelming Excess:
    source: stratagem
    cp: 1
    for: legiones daemonica and slaanesh
    unit: [-1 to be hit]
  Archagonists:
    source: stratagem
    cp: 2
    for: legiones daemonica and slaanesh
    unit: ['+1 to wound: melee']
  Thieves of Pain:
    source: stratagem
    cp: 1
pack:
  name: Legion of Excess
  enhancements:
    False Majesty:
      points: 30
      for: legiones daemonica and slaanesh
      rules:
        False Majesty:
          unit: ['+1 to wound: melee and own unit legiones daemonica and own unit slaanesh and non-own unit monster']
          friendly: ['+1 to wound: melee and own unit legiones daemonica and own unit slaanesh and non-own unit monster']
    Dreaming Crown:
      points: 30
      for: legiones daemonica and slaanesh
      rules:
        Dreaming Crown:
          unit: ['+1 to hit: melee and own unit legiones daemonica and own unit slaanesh and non-own unit monster']
          friendly: ['+1 to hit: melee and own unit legiones daemonica and own unit slaanesh and non-own unit monster']
    Avatar of Perfection:
      points: 15
      for: legiones daemonica and slaanesh and monster
      rules:
        Avatar of Perfection: ['reroll charge: if no friend is near', 'ignore charge modifiers: if no friend is near']
    Soul Glutton:
      points: 10
      for: legiones daemonica and slaanesh and monster
      rules:
        Soul Glutton: ['regain D3 wounds after a kill: melee']
  digests: {Beguiling Aura: df47714bab, Seductive Gambit: 62878102a7, Cavalcade of Blades: 57412a17fc, Overwhelming Excess: 710bebbf5b, Archagonists: 2bdd1ac17c, Thieves of Pain: b8af38845d, Sensory Excruciation: 1c3d4545f6, Phantasmal Longing: 5d2faeebef, False Majesty: 5ef3b3630c, Dreaming Crown: d3cc989cc6, Avatar of Perfection: 6557e18fd5, Soul Glutton: 620f329a40}
