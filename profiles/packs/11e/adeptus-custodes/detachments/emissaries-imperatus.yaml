# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
weapons:
  Auriferous Orb: {range: 12, A: 3, BS: 2+, S: 1, AP: 0, D: 1, abilities: ['critical wounds 2+: non-monster/vehicle', devastating wounds]}
rules:
  Heralds of the Throne: ['fights first: own unit adeptus custodes']
  Bearers of His Light:
    source: stratagem
    cp: 1
    for: adeptus custodes
    unit: ['ignore hit roll modifiers: melee', 'ignore wound modifiers: melee']
  Slayers of Nightmares:
    source: stratagem
    cp: 1
    for: adeptus custodes
    unit: ['+1 to wound: melee and enemy toughness 8+ and own unit infantry and non-own unit terminator', '+1 to wound: melee and enemy toughness 9+ and own unit terminator/own unit mounted', '+1 to wound: melee and enemy toughness 10+ and own unit pallas grav attack', '+1 to wound: melee and enemy toughness 11+ and own unit walker and non-own unit telemon heavy dreadnought', '+1 to wound: melee and enemy toughness 12+ and own unit caladius/own unit telemon heavy dreadnought', '+1 to wound: melee and enemy toughness 13+ and own unit transport/own unit aircraft']
pack:
  name: Emissaries Imperatus
  points: 1
  tags: [shield host]
  enhancements:
    Auriferous Orb:
      points: 20
      for: adeptus custodes
      weapons: [Auriferous Orb]
      rules:
        Auriferous Orb:
          enemy: ['-1 to hit: if the orb hit it']
    Edge of the Blade:
      points: 15
      for: adeptus custodes
      rules:
        Edge of the Blade:
          bearer: ['reroll hits of 1: charged', 'reroll wounds of 1: charged']
