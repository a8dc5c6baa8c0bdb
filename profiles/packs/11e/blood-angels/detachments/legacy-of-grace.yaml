# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Legacy Of The Angel: ['+1 to charge: own unit blood angels and own unit infantry and own unit character and non-own unit commander dante']
  Aura of the Angel's Grace:
    source: stratagem
    cp: 1
    for: adeptus astartes and character
    turn: opponents
    unit: ['invulnerable 5+: ranged']
  Martial Paragon (Lethal hits):
    source: stratagem
    cp: 1
    for: adeptus astartes and character
    unit: [lethal hits]
  Martial Paragon (Sustained hits 1):
    source: stratagem
    cp: 1
    for: adeptus astartes and character
    unit: [sustained hits 1]
pack:
  name: Legacy of Grace
  points: 1
  enhancements:
    Blood Boil:
      points: 10
      for: adeptus astartes and psyker
      rules:
        Blood Boil:
          bearer: ['critical wounds 5+: psychic and non-monster/vehicle', 'reroll damage: psychic']
    Aureole of the Angel: {points: 20, for: adeptus astartes}
