# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  No Prey too Big:
    source: stratagem
    cp: 1
    for: anhrathe/rangers/shroud runners
    unit: ['+1 to wound: ranged and weaker']
  Yriel's Example:
    source: stratagem
    cp: 1
    for: aeldari and infantry and non-wraith construct
    unit: ['feel no pain 5+: melee']
  Ruthless Killers:
    source: stratagem
    cp: 1
    for: corsair voidscarred
    unit: [+1 damage]
  Impeding Fire:
    source: stratagem
    cp: 1
    for: rangers/shroud runners/starfang
    enemy: ['-2 to charge: non-own unit titanic']
pack:
  name: Eldritch Raiders
  points: 2
  enhancements:
    Alacritous Assault:
      points: 20
      for: anhrathe
      rules:
        Alacritous Assault: ['lance: melee']
    Exotic Munitions:
      points: 15
      for: anhrathe
      rules:
        Exotic Munitions: ['anti-monster 5+: ranged', 'anti-vehicle 5+: ranged']
    Pirate Prince: {points: 15, for: prince yriel}
    Adrenal Infusions: {points: 20, for: anhrathe and infantry}
