# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Vulkan's Quest: ['+1 strength: ranged and within 12 and own unit adeptus astartes']
  Blazing Earth:
    source: stratagem
    cp: 1
    for: adeptus astartes
    turn: opponents
    enemy: [-1 to charge]
  Immolation Protocols:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['+1 ap: ranged and weapon with torrent']
  Crucible of Battle:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['reroll hits of 1: melee/within 6', 'reroll wounds of 1: melee/within 6']
  Forged in Fire:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['pistol: engaged and weapon with torrent and non-weapon with blast', '+1 attacks: engaged and weapon with torrent and non-weapon with blast']
  Forged in Fire (Blast):
    source: stratagem
    cp: 1
    for: adeptus astartes
pack:
  name: Forgefather's Seekers
  points: 2
  chapter: Salamanders
  enhancements:
    Forged in Battle:
      points: 25
      for: adeptus astartes
      rules:
        Forged in Battle: [ignore hit modifiers]
    Adamantine Mantle:
      points: 20
      for: adeptus astartes
      rules:
        Adamantine Mantle:
          bearer: ['-1 damage taken: allocated']
    War-tempered Artifice:
      points: 25
      for: adeptus astartes
      rules:
        War-tempered Artifice:
          bearer: ['+1 strength: melee', '+1 damage: melee']
    Immolator:
      points: 20
      for: adeptus astartes
      rules:
        Immolator: ['+1 attacks: weapon with torrent']
