# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Seeping Virulence:
    source: stratagem
    cp: 1
    for: legiones daemonica and nurgle
    unit: ['critical hits 5+: melee']
  Fever Visions:
    source: stratagem
    cp: 1
    for: legiones daemonica and nurgle
    unit: [+1 to hit]
  Foetid Resurgence:
    source: stratagem
    cp: 2
    for: legiones daemonica and nurgle
    unit: ['revive 1 model: non-own unit battleline/own unit monster', 'revive D3 models: own unit battleline', 'regain D3+1 wounds: own unit monster']
pack:
  name: Plague Legion
  points: 2
  enhancements:
    Maggot Maws:
      points: 15
      for: legiones daemonica and nurgle
      rules:
        Maggot Maws: ['D3 mortal wounds on 3+: ranged and within 6 and non-overwatch']
    Font of Spores:
      points: 20
      for: legiones daemonica and nurgle and monster
      rules:
        Font of Spores:
          unit: ['+1 ap: own unit legiones daemonica and own unit nurgle']
          friendly: ['+1 ap: own unit legiones daemonica and own unit nurgle']
    Cankerblight: {points: 15, for: legiones daemonica and nurgle}
    Droning Shroud:
      points: 35
      for: legiones daemonica and nurgle and monster
      rules:
        Droning Shroud:
          unit: ['lone operative 18: own unit legiones daemonica and own unit nurgle']
          friendly: ['lone operative 18: own unit legiones daemonica and own unit nurgle']
  digests: {Melancholic Miasma: 8cbdaefbe3, Seeping Virulence: 1083ac4e9b, Fever Visions: 1b6d801023, Murkshadows: 0849da693a, Rot and Renewal: ff524a9350, Plague of Woes: d3a627c04a, Foetid Resurgence: a34ad66089, Cankerblight: 9c0f812542, Maggot Maws: c79f4d4e46, Droning Shroud: 83f2a80ae8, Font of Spores: d7f2aaf53a}
