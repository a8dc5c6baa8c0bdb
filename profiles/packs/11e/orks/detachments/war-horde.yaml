# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Get Stuck In: ['sustained hits 1: melee and own unit orks']
  Close-range Dakka:
    source: stratagem
    cp: 1
    for: orks
    unit: ['+1 attacks: ranged and half range']
  Mow 'Em Down:
    source: stratagem
    cp: 1
    for: orks and vehicle and non-walker
    unit: ['cleave 1: melee and charged', 'cleave 2: melee and charged and weapon with cleave', 'cleave 3: melee and charged and weapon wreckin'' ball', 'cleave 3: melee and charged and weapon crushin'' bulk/weapon grabba dragga and own gunwagon/own wazdakka gutsmek']
  Orks Is Never Beaten:
    source: stratagem
    cp: 1
    for: orks and non-titanic
    unit: [fight on death 4+, 'fight on death 3+: own unit riled up']
  Orks Is Never Beaten (Riled up):
    source: stratagem
    cp: 1
    for: orks and non-titanic
    unit: ['fight on death 3+: if it is riled up']
  Hit 'Em Harder:
    source: stratagem
    cp: 1
    for: orks
    unit: ['lethal hits: melee']
pack:
  name: War Horde
  points: 3
  enhancements:
    Headwoppa's Killchoppa:
      points: 15
      for: orks
      rules:
        Headwoppa's Killchoppa:
          bearer: ['+1 ap: melee and charged']
    Da Boss Is Watchin':
      points: 25
      for: orks
      rules:
        Da Boss Is Watchin': ['invulnerable 5+: if used', 'assault: ranged and if used', 'gains keyword riled up: if used']
    Follow Me Ladz: {points: 20, for: orks}
    Kunnin’ But Brutal: {points: 20, for: orks}
