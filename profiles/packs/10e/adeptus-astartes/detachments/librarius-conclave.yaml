# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Psychic Disciplines: []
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
  Iron Arm:
    source: stratagem
    cp: 1
  Assail:
    source: stratagem
    cp: 1
  Prescient Precision:
    source: stratagem
    cp: 1
    for: adeptus astartes and psyker
    unit: ['lethal hits: ranged and if its condition is met', 'ignores cover: ranged and if its condition is met']
pack:
  name: Librarius Conclave
  enhancements:
    Prescience: {points: 25, for: adeptus astartes and psyker and non-terminator}
    Celerity: {points: 30, for: adeptus astartes and psyker}
    Obfuscation: {points: 20, for: adeptus astartes and psyker}
    Fusillade:
      points: 35
      for: adeptus astartes and psyker
      rules:
        Fusillade: []
  digests: {Psychic Disciplines: fe5dba7960, Sensory Assault: 29416fb1c9, Armour of Contempt: c866efd126, Fiery Shield: 846fa58958, Iron Arm: 390b729add, Assail: 35e8346679, Prescient Precision: 4b136833b8, Prescience: 143ac245eb, Celerity: 0cbd8a775b, Obfuscation: a9731e08df, Fusillade: f5619f7950}
