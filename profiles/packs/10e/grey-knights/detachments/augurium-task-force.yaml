# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Aggressive Anticipation:
    source: stratagem
    cp: 1
    for: grey knights and psyker
    unit: [ignore hit modifiers]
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
  Necessary End (Round 1):
    source: stratagem
    cp: 1
    for: grey knights and infantry
    unit: [fight on death 2+]
  Necessary End (Round 2):
    source: stratagem
    cp: 1
    for: grey knights and infantry
    unit: [fight on death 3+]
  Necessary End (Round 3):
    source: stratagem
    cp: 1
    for: grey knights and infantry
    unit: [fight on death 4+]
  Necessary End (Round 4):
    source: stratagem
    cp: 1
    for: grey knights and infantry
    unit: [fight on death 5+]
  Necessary End (Round 5):
    source: stratagem
    cp: 1
    for: grey knights and infantry
    unit: [fight on death 6+]
pack:
  name: Augurium Task Force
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
  digests: {Prescient Redeployment: de937b4563, Aggressive Anticipation: e99ed82134, Appointed Hour: ab4c06a2c6, Forewarned Evasion: e7de441fbc, Necessary End: fc4ed0e738, Redirected Strike: 29661152c4, Mirage of Echoes: c37ec1cf67, Grimoire of Conjunctions: eb3b60232e, Shield of Prophecy: 63e3d0a91b, One Foot in the Future: 1e70d14b87, Doomseer’s Amulet: 3f004cafb6}
