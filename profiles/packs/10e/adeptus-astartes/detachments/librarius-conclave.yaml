# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Psychic Disciplines (Divination):
    for: adeptus astartes and psyker
    free_choice: army
    unit: ['reroll hits of 1: if chosen', 'reroll wounds of 1: if chosen']
  Psychic Disciplines (Pyromancy):
    for: adeptus astartes and psyker
    free_choice: army
    unit: ['+1 ap: ranged and within 12 and if chosen']
  Psychic Disciplines (Telekinesis):
    for: adeptus astartes and psyker
    free_choice: army
    unit: ['-1 strength taken: ranged and if chosen']
  Psychic Disciplines (Telepathy):
    for: adeptus astartes and psyker
    free_choice: army
    unit: ['ignore hit modifiers: if chosen']
  Sensory Assault:
    source: stratagem
    cp: 1
    for: adeptus astartes and psyker
    enemy: [-2 to charge]
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Fiery Shield:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry/mounted
    unit: ['-1 to be hit: melee']
  Fiery Shield (Pyromancy):
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry/mounted
    enemy: ['hazardous: melee and if pyromancy is on']
  Iron Arm:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['+1 strength: melee and own unit psyker', '+1 strength: melee and non-own unit psyker and if a psyker is near']
  Iron Arm (Biomancy):
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['+1 strength: melee and own unit psyker and if biomancy is on', '+1 strength: melee and non-own unit psyker and if biomancy is on and a psyker is near']
  Assail (Plain):
    source: stratagem
    cp: 1
    for: adeptus astartes and psyker
    unit: ['6x 1 mortal wound on 4+ unless hidden: ranged and within 18 and non-indirect']
  Assail (Telekinesis):
    source: stratagem
    cp: 1
    for: adeptus astartes and psyker
    unit: ['6x 1 mortal wound on 3+ unless hidden: ranged and within 18 and non-indirect and if telekinesis is on']
  Prescient Precision:
    source: stratagem
    cp: 1
    for: adeptus astartes and psyker
    unit: ['lethal hits: ranged']
  Prescient Precision (Divination):
    source: stratagem
    cp: 1
    for: adeptus astartes and psyker
    unit: ['ignores cover: ranged and if divination is on']
pack:
  name: Librarius Conclave
  enhancements:
    Prescience: {points: 25, for: adeptus astartes and psyker and non-terminator}
    Celerity: {points: 30, for: adeptus astartes and psyker}
    Obfuscation:
      points: 20
      for: adeptus astartes and psyker
      rules:
        Obfuscation: ['lone operative 18: if telepathy is on']
        Obfuscation (No Overwatch): []
    Fusillade:
      points: 35
      for: adeptus astartes and psyker
      rules:
        Fusillade: ['anti-monster 5+: ranged', 'anti-vehicle 5+: ranged']
        Fusillade (Pyromancy): ['sustained hits 1: ranged and if chosen']
        Fusillade (Telekinesis): ['+6 range: ranged and if chosen']
  digests: {Psychic Disciplines: fe5dba7960, Sensory Assault: 29416fb1c9, Armour of Contempt: c866efd126, Fiery Shield: 846fa58958, Iron Arm: 390b729add, Assail: 35e8346679, Prescient Precision: 4b136833b8, Prescience: 143ac245eb, Celerity: 0cbd8a775b, Obfuscation: a9731e08df, Fusillade: f5619f7950}
