# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Skilled Crews: ['assault: ranged and own unit aeldari and own unit vehicle']
  Layered Wards:
    source: stratagem
    cp: 1
    for: aeldari and vehicle
    unit: ['feel no pain 5+: mortal wounds']
  Soulsight:
    source: stratagem
    cp: 1
    for: aeldari and vehicle
    unit: ['reroll one hit: ranged', 'reroll one wound: ranged', 'reroll one damage: ranged']
pack:
  name: Armoured Warhost
  points: 1
  enhancements:
    Guiding Presence:
      points: 25
      for: aeldari and psyker
      rules:
        Guiding Presence:
          friendly: ['+1 to hit: ranged and own unit aeldari and own unit vehicle']
    Harmonisation Matrix: {points: 30, for: aeldari}
    Spirit Stone of Raelyth: {points: 20, for: aeldari and psyker}
    Guileful Strategist: {points: 15, for: aeldari}
