# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Heroes All (Hit or wound):
    for: adeptus astartes
    free_choice: unit
    unit: ['reroll one hit or wound: own unit space wolves and own unit character and if chosen']
  Heroes All (Damage):
    for: adeptus astartes
    free_choice: unit
    unit: ['reroll one damage: own unit space wolves and own unit character and if chosen']
  Heroes All (Saga completed):
    for: adeptus astartes
    unit: ['reroll one hit: if the saga is completed', 'reroll one wound: if the saga is completed', 'reroll one damage: if the saga is completed']
  Inspiring Presence:
    source: stratagem
    cp: 1
    for: adeptus astartes and character
    unit: ['lethal hits: melee']
  Champion’s Guidance:
    source: stratagem
    cp: 1
    for: space wolves and character
    unit: [reroll hits]
  Heroic Resolve:
    source: stratagem
    cp: 2
    for: space wolves and character
    turn: opponents
    unit: ['-1 damage taken: ranged and allocated']
pack:
  name: Saga of the Bold
  enhancements:
    Braggart’s Steel:
      points: 20
      for: space wolves
      rules:
        Braggart’s Steel:
          bearer: ['+2 strength: melee']
        Braggart’s Steel (Boast):
          bearer: ['+1 damage: melee and if its unit has achieved a boast']
    Skjald: {points: 15, for: adeptus astartes}
    Hordeslayer:
      points: 15
      for: space wolves
      rules:
        Hordeslayer:
          bearer: ['+2 attacks: melee and if it is outnumbered']
        Hordeslayer (Boast):
          bearer: ['+1 attacks: melee and if its unit has achieved a boast']
    Thunderwolf’s Fortitude:
      points: 25
      for: adeptus astartes
      rules:
        Thunderwolf’s Fortitude:
          bearer: [gets back up on 2+, gets back up with 3 wounds]
  digests: {Heroes All: 7a7d5fdb4f, Inspiring Presence: d42623771a, Champion’s Guidance: 189764d09d, Birth of a Saga: eb387b42c8, Alpha Strike: c3371af1d0, Heroic Resolve: 4aae243ef2, Countercharge: b539676e9f, Braggart’s Steel: 698be63c95, Skjald: 4a95321df7, Hordeslayer: 09b5936e2a, Thunderwolf’s Fortitude: 09e8862776}
