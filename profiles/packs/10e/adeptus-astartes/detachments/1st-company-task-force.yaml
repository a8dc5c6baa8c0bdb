# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Extremis-level Threat: ['reroll wounds: own unit adeptus astartes and if used against the oath of moment target']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Heroes of the Chapter:
    source: stratagem
    cp: 1
    for: adeptus astartes and terminator/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs
    unit: [+1 to hit, '+1 to wound: own below half']
  Legendary Fortitude:
    source: stratagem
    cp: 1
    for: adeptus astartes and terminator/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs
    turn: opponents
    unit: ['-1 damage taken: melee and allocated']
pack:
  name: 1st Company Task Force
  enhancements:
    The Imperium’s Sword:
      points: 25
      for: adeptus astartes
      rules:
        The Imperium’s Sword:
          bearer: ['+1 attacks: melee and non-if used']
          unit: ['+1 attacks: melee and if used']
    Fear Made Manifest: {points: 30, for: adeptus astartes}
    Rites of War: {points: 10, for: adeptus astartes and terminator}
    Iron Resolve:
      points: 15
      for: adeptus astartes and terminator
      rules:
        Iron Resolve:
          bearer: [feel no pain 5+]
          unit: ['feel no pain 5+: if used']
  digests: {Extremis-level Threat: eabb394b30, Armour of Contempt: c866efd126, Heroes of the Chapter: a2ec8e8b0c, Legendary Fortitude: 67272438a8, Terrifying Proficiency: 32320c7900, Duty and Honour: 93bbc199c7, Orbital Teleportarium: f3b18a5bf2, The Imperium’s Sword: 93d362bd22, Fear Made Manifest: c06a5dbc0c, Rites of War: 168e48f47e, Iron Resolve: 70e1d83c06}
