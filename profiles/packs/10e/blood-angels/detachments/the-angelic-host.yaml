# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Martial Examplars:
    source: stratagem
    cp: 1
    for: adeptus astartes and jump pack
    unit: ['lethal hits: melee', 'precision: melee']
  Unbridled Ardour:
    source: stratagem
    cp: 1
    for: adeptus astartes
    friendly: ['reroll hits: own unit sanguinary guard and if the target destroyed a friendly unit', 'reroll wounds: own unit sanguinary guard and if the target destroyed a friendly unit']
  Death From The Skies:
    source: stratagem
    cp: 1
    for: adeptus astartes and jump pack
    unit: ['assault: ranged']
pack:
  name: The Angelic Host
  enhancements:
    Artisan of War:
      points: 20
      for: adeptus astartes and jump pack
      rules:
        Artisan of War:
          bearer: [+1 ap, save 2+]
    Visage of Death: {points: 15, for: adeptus astartes and jump pack}
    Archangel’s Shard:
      points: 15
      for: adeptus astartes and jump pack
      rules:
        Archangel’s Shard:
          bearer: ['anti-chaos 5+: melee', 'lance: melee']
    Gleaming Pinions: {points: 25, for: adeptus astartes and jump pack}
  digests: {Upon Wings of Fire: 09ffc34eca, Armour of Contempt: c866efd126, Angel’s Sacrifice: fb10a796a4, Martial Examplars: 8a8624cb5b, Unbridled Ardour: 6d6b1fa2ca, Descent of Angels: 8bb23bf679, Death From The Skies: 2c52e9e426, Artisan of War: cb136ab499, Visage of Death: 8a84212e5e, Archangel’s Shard: 1d9c8f7d20, Gleaming Pinions: a54a081337}
