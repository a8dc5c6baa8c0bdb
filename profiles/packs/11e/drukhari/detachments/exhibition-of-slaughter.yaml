# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Exacting Cruelty: ['lethal hits: melee and non-monster/vehicle and own unit wych cult']
  Planned Strikes:
    source: stratagem
    cp: 1
    for: wych cult
    unit: ['lethal hits: melee']
  Acrobatic Display:
    source: stratagem
    cp: 1
    for: wych cult
    turn: opponents
    unit: ['invulnerable 5+: ranged']
pack:
  name: Exhibition of Slaughter
  points: 1
  enhancements:
    Hyperstimm Trafficker:
      points: 20
      for: succubus
      rules:
        Hyperstimm Trafficker: [+1 toughness]
    Periapt of Torments: {points: 20, for: drukhari and succubus}
  digests: {Exacting Cruelty: ccd42cbc01, Planned Strikes: 527f929b9c, Acrobatic Display: 59fa911472, Sculpting the Stage: eaf0e015f3, Periapt of Torments: 141f439e4f, Hyperstimm Trafficker: 459b8679d0}
