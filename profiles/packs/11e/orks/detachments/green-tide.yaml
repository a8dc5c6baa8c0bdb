# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Mob-handed Brutality: ['sustained hits 1: melee and own unit boyz', 'lethal hits: melee and charged and own unit orks and own unit infantry and non-monster/vehicle']
  Unbridled Carnage:
    source: stratagem
    cp: 1
    for: boyz
    unit: ['+1 attacks: melee and charged']
pack:
  name: Green Tide
  points: 1
  enhancements:
    '''Ardboyz':
      points: 25
      for: boyz
      upgrade: true
      up_to: 3
      rules:
        '''Ardboyz': ['save 4+: own boyz']
    Ferocious Show-off:
      points: 15
      for: orks and infantry
      rules:
        Ferocious Show-off:
          bearer: ['+1 attacks: melee', '+1 attacks: melee and own models 11+']
