# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Powers of da Waaagh!: []
pack:
  name: Wurrband
  points: 1
  enhancements:
    '''Eadbanger':
      points: 15
      for: orks and psyker
      rules:
        '''Eadbanger': []
    Da Krunch:
      points: 10
      for: orks and psyker
      rules:
        Da Krunch: []
    Warphead:
      points: 25
      for: orks and psyker
      rules:
        Warphead:
          bearer: [deadly demise D6]
