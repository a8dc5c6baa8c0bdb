# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Anathema Blademastery (Sustained hits 1):
    source: stratagem
    cp: 1
    for: vigilator squad
    unit: ['sustained hits 1: melee']
  Anathema Blademastery (Lethal hits):
    source: stratagem
    cp: 1
    for: vigilator squad
    unit: ['lethal hits: melee']
  Psy-chaff Volley:
    source: stratagem
    cp: 1
    for: prosecutor squad
    friendly: ['+1 ap: if the target is marked and was hit earlier']
  Purgation Sweep:
    source: stratagem
    cp: 1
    for: witchseeker squad
    unit: ['+1 attacks: ranged and weapon with torrent', '+1 attacks: ranged and weapon with torrent and psyker']
  Purgation Sweep (Target battle-shocked):
    source: stratagem
    cp: 1
    for: witchseeker squad
    unit: ['+1 attacks: ranged and weapon with torrent and non-psyker and if the target is battle-shocked']
pack:
  name: Null Maiden Vigil
  points: 1
  enhancements:
    Oblivion Knight:
      points: 15
      for: anathema psykana
      rules:
        Oblivion Knight: [+1 to hit, '+1 to wound: psyker', '+1 to wound: non-psyker and if the target is battle-shocked']
    Huntress' Eye: {points: 10, for: anathema psykana}
