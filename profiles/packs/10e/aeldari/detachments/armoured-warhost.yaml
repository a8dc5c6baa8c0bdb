# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Skilled Crews: ['assault: ranged and own aeldari and own vehicle']
  Soulsight:
    source: stratagem
    cp: 1
    for: aeldari and vehicle
    unit: ['reroll one hit: ranged', 'reroll one wound: ranged', 'reroll one damage: ranged']
  Anti-grav Repulsion:
    source: stratagem
    cp: 1
    for: aeldari and vehicle and fly
    turn: opponents
    unit: [-2 to be charged]
  Layered Wards:
    source: stratagem
    cp: 1
    for: aeldari and vehicle
    unit: ['feel no pain 5+: mortal wounds']
pack:
  name: Armoured Warhost
  enhancements:
    Guiding Presence:
      points: 25
      for: aeldari and psyker
      rules:
        Guiding Presence:
          friendly: ['+1 to hit: ranged and own aeldari and own vehicle']
    Harmonisation Matrix: {points: 30, for: aeldari}
    Spirit Stone of Raelyth:
      points: 20
      for: aeldari and psyker
      rules:
        Spirit Stone of Raelyth:
          bearer: ['lone operative: if a vehicle is within 3 inches']
          friendly: ['regain D3 wounds: own unit aeldari and own unit vehicle']
    Guileful Strategist: {points: 15, for: aeldari}
  digests: {Skilled Crews: 65b49a2da7, Cloudstrike: f6064d1a93, Soulsight: 6bab5a3ec4, Anti-grav Repulsion: 56a652a8f9, Layered Wards: 324c35e637, Swift Deployment: 517f09d824, Vectored Engines: 357839d8cf, Guiding Presence: 5df6d35d48, Harmonisation Matrix: ee521fc135, Spirit Stone of Raelyth: 4a7312b49b, Guileful Strategist: 260d276452}
