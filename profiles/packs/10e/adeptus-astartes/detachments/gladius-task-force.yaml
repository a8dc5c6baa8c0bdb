# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Combat Doctrines: ['assault: ranged and own unit adeptus astartes and if the devastator doctrine is on']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Honour the Chapter:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lance: melee']
  Honour the Chapter (Assault Doctrine):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 ap: melee and if the assault doctrine is on']
  Storm of Fire:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['ignores cover: ranged']
  Storm of Fire (Devastator Doctrine):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 ap: ranged and if the devastator doctrine is on']
  Only in Death Does Duty End:
    source: stratagem
    cp: 2
    for: adeptus astartes
    unit: [fight on death]
pack:
  name: Gladius Task Force
  enhancements:
    Artificer Armour:
      points: 10
      for: adeptus astartes
      rules:
        Artificer Armour:
          bearer: [save 2+, feel no pain 5+]
    The Honour Vehement:
      points: 15
      for: adeptus astartes
      rules:
        The Honour Vehement:
          bearer: ['+1 attacks: melee', '+1 strength: melee']
        The Honour Vehement (Assault Doctrine):
          bearer: ['+1 attacks: melee and if the assault doctrine is on', '+1 strength: melee and if the assault doctrine is on']
    Adept of the Codex: {points: 20, for: captain}
    Fire Discipline:
      points: 25
      for: adeptus astartes
      rules:
        Fire Discipline:
          leading: ['sustained hits 1: ranged']
  digests: {Combat Doctrines: 0b77769b5d, Armour of Contempt: c866efd126, Honour the Chapter: 746c318a31, Storm of Fire: 26d3553a33, Only in Death Does Duty End: 1cb5f62a95, Adaptive Strategy: 17d56e857d, Squad Tactics: 3bcfdf2f22, Artificer Armour: cce9c7087b, The Honour Vehement: d3fc2d749f, Adept of the Codex: 5f7aad9ef5, Fire Discipline: 1000eb7f48}
