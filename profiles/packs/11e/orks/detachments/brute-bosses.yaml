# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  '''Ard as Nails': []
pack:
  name: Brute Bosses
  points: 1
  enhancements:
    Brutal but Kunnin':
      points: 30
      for: warboss
      rules:
        Brutal but Kunnin':
          bearer: ['+1 damage: melee']
    Blitzboss:
      points: 20
      for: warboss
      rules:
        Blitzboss:
          friendly: ['invulnerable 5+: own unit transport and non-own unit walker and if the bearer is aboard']
    Proper Killy:
      points: 15
      for: warboss
      rules:
        Proper Killy:
          bearer: [reroll hits of 1]
    Da Gobshot Thunderbuss:
      points: 20
      for: warboss
      rules:
        Da Gobshot Thunderbuss: []
    Morgog’s Finkin’ Cap: {points: 50, for: warboss}
    Surly as a Squiggoth:
      points: 25
      for: warboss and infantry
      rules:
        Surly as a Squiggoth: []
