# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Warpfire Infusion: ['reroll one hit or wound or damage: own unit thousand sons and own unit vehicle and non-if a psyker is near', 'reroll one hit: own unit thousand sons and own unit vehicle and if a psyker is near', 'reroll one wound: own unit thousand sons and own unit vehicle and if a psyker is near', 'reroll one damage: own unit thousand sons and own unit vehicle and if a psyker is near', 'deadly demise on 5+: own thousand sons and own vehicle and if a psyker is near']
  Hex-Marked Armour:
    source: stratagem
    cp: 1
    for: thousand sons and vehicle
    unit: [-1 ap taken]
  Malevolent Animus:
    source: stratagem
    cp: 1
    for: thousand sons and vehicle
    unit: ['ignore hit modifiers: if a psyker is near', 'ignore wound modifiers: if a psyker is near', 'ignore charge modifiers: if a psyker is near']
  Warpflame Gargoyles:
    source: stratagem
    cp: 1
    for: thousand sons and vehicle
    turn: opponents
    unit: ['6x 1 mortal wound on 5+: melee']
  Ensorcelled Infusion:
    source: stratagem
    cp: 2
    for: thousand sons and vehicle
    unit: ['psychic: ranged and own vehicle and if a psyker is near', '+1 to wound: ranged and own vehicle and if a psyker is near']
  Mutate Landscape:
    source: stratagem
    cp: 1
    for: thousand sons and psyker
    unit: ['D3 mortal wounds on 4+: if the target moved onto the objective']
pack:
  name: Warpforged Cabal
  points: 2
  enhancements:
    Warp Syphon: {points: 5, for: thousand sons}
    Perplexing Cloak:
      points: 20
      for: thousand sons and infantry
      rules:
        Perplexing Cloak:
          bearer: ['lone operative: if a friendly vehicle is near']
    Biomechanical Mutation:
      points: 15
      for: thousand sons
      rules:
        Biomechanical Mutation:
          friendly: ['regain D3 wounds: own thousand sons and own vehicle']
    Warp-Cursed Runemaster: {points: 10, for: thousand sons}
  digests: {Warpfire Infusion: 3cf836e230, Hex-Marked Armour: eadb027659, Ensorcelled Infusion: 082a0b2969, Mutate Landscape: 6bf3321149, Malevolent Animus: 846b1161cd, Cyberspirit Machinations: 5b14b351a3, Warpflame Gargoyles: 9ba5afc79d, Warp Syphon: ee4ee1ebc8, Perplexing Cloak: b2fa4c4a10, Biomechanical Mutation: 4b4220c8f3, Warp-Cursed Runemaster: 04daafd78f}
