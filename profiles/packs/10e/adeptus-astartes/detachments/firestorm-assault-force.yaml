# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Close-range Eradication: ['assault: ranged and own adeptus astartes', '+1 strength: ranged and own adeptus astartes and within 12']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Crucible of Battle:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['+1 to wound: within 6 and if the target is the closest']
  Onslaught of Fire:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 to hit: ranged and within 12 and if it disembarked and the target is the closest']
  Immolation Protocols:
    source: stratagem
    cp: 2
    for: adeptus astartes
    unit: ['devastating wounds: ranged and weapon with torrent']
pack:
  name: Firestorm Assault Force
  enhancements:
    Champion of Humanity:
      points: 10
      for: tacticus
      rules:
        Champion of Humanity:
          leading: [ignore hit modifiers, ignore wound modifiers, ignore charge modifiers]
    War-tempered Artifice:
      points: 25
      for: adeptus astartes and infantry
      rules:
        War-tempered Artifice:
          bearer: ['+3 strength: melee']
    Forged in Battle:
      points: 15
      for: adeptus astartes
      rules:
        Forged in Battle:
          leading: ['change one hit to 6: if used', 'change one save to 6: if used']
    Adamantine Mantle:
      points: 20
      for: adeptus astartes
      rules:
        Adamantine Mantle:
          bearer: ['-1 damage taken: allocated and non-weapon with melta/weapon with torrent', 'damage taken becomes 1: allocated and weapon with melta/weapon with torrent']
  digests: {Close-range Eradication: c276fc9bba, Armour of Contempt: c866efd126, Crucible of Battle: fae63f545c, Onslaught of Fire: 83602f5b13, Burning Vengeance: c7ae7ce435, Immolation Protocols: e67a863ca8, Rapid Embarkation: 2aa96c429b, Champion of Humanity: 9a052c5c5f, War-tempered Artifice: 0a4333b24c, Forged in Battle: cf4fcbfc04, Adamantine Mantle: dd16d7e10d}
