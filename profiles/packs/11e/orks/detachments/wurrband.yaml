# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
weapons:
  '''Eadbanger': {range: 24, A: 2, BS: 4+, S: 6, AP: -3, D: 3, abilities: [hazardous, precision, psychic]}
  Da Krunch: {range: 24, A: 3, BS: 4+, S: 5, AP: -1, D: 1, abilities: [blast 3, hazardous, lethal hits, psychic]}
rules:
  Powers of da Waaagh!: ['+1 strength: psychic and own psyker', '+1 strength: psychic and own psyker and own models 5+', '+1 strength: psychic and own psyker and own models 10+', '+1 strength: psychic and own psyker and own models 15+', '+1 strength: psychic and own psyker and own models 20+']
  Powers of da Waaagh! (Visions of Violence):
    for: psyker
    unit: ['fights first: if used']
pack:
  name: Wurrband
  points: 1
  enhancements:
    '''Eadbanger': {points: 15, for: orks and psyker, weapons: ['''Eadbanger']}
    Da Krunch: {points: 10, for: orks and psyker, weapons: [Da Krunch]}
    Warphead:
      points: 25
      for: orks and psyker
      rules:
        Warphead:
          bearer: [deadly demise D6]
