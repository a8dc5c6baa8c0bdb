# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Aggressive Anticipation:
    source: stratagem
    cp: 1
    for: grey knights and psyker
    unit: [reroll hits]
  Appointed Hour:
    source: stratagem
    cp: 1
    for: grey knights and psyker
    unit: [critical hits 5+]
  Forewarned Evasion:
    source: stratagem
    cp: 1
    for: grey knights and walker
    unit: [-1 to be hit]
  Necessary End:
    source: stratagem
    cp: 1
pack:
  name: Augurium Task Force
  points: 2
  enhancements:
    Grimoire of Conjunctions:
      points: 10
      for: grey knights
      rules:
        Grimoire of Conjunctions:
          bearer: ['+4 strength: melee and if used']
    Shield of Prophecy:
      points: 20
      for: grey knights
      rules:
        Shield of Prophecy: ['+2 toughness: if used']
    One Foot in the Future: {points: 15, for: grey knights}
    Doomseer’s Amulet: {points: 25, for: grey knights}
