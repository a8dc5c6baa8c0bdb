# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Fate Inescapable:
    source: stratagem
    cp: 1
    for: asuryani and infantry and non-wraith construct
    unit: ['ignores cover: ranged and own unit psyker', 'ignores cover: ranged and non-own unit psyker and if a psyker is near', '+1 ap: ranged and critical wound and own unit psyker', '+1 ap: ranged and critical wound and non-own unit psyker and if a psyker is near']
  Isha's Fury:
    source: stratagem
    cp: 1
    for: asuryani and psyker
    turn: opponents
    unit: ['6x 1 mortal wound on 3+: within 9']
  Forewarned:
    source: stratagem
    cp: 1
    for: asuryani and infantry and non-wraith construct
    unit: ['-1 to be hit: melee', '-1 to be wounded: melee']
  Psychic Shield:
    source: stratagem
    cp: 1
    for: asuryani and infantry and non-wraith construct
    turn: opponents
    unit: [lone operative 18]
pack:
  name: Seer Council
  points: 2
  enhancements:
    Stone of Eldritch Fury:
      points: 15
      for: asuryani and psyker
      rules:
        Stone of Eldritch Fury:
          bearer: ['+12 range: ranged and psychic']
    Runes of Warding:
      points: 25
      for: asuryani and psyker
      rules:
        Runes of Warding: ['feel no pain 4+: mortal wounds/psychic']
    Lucid Eye: {points: 30, for: asuryani and psyker}
    Torc of Morai-Heg: {points: 20, for: asuryani and psyker}
  digests: {Strands of Fate: ce4e31c268, Fate Inescapable: 47cedb1ee3, Isha’s Fury: 18225b3fb2, Presentiment of Dread: 12a60f7787, Forewarned: c75d010c7b, Unshrouded Truth: 5b286a8eec, Psychic Shield: 2c51ea9d74, Lucid Eye: cdbbca7b83, Runes of Warding: 90bc7652bd, Stone of Eldritch Fury: 4f45990f86, Torc of Morai-Heg: 1c39ffc1a2}
