# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
weapons:
  Da Gobshot Thunderbuss: {range: 24, A: 6, BS: 4+, S: 7, AP: -2, D: 2, abilities: ['lethal hits: non-monster/vehicle', rapid fire 6]}
rules:
  '''Ard as Nails': ['fight on death 3+: own warboss', 'fight on death 2+: own warboss and own unit riled up', 'fight on death 2+: own warboss and if it is riled up']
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
    Da Gobshot Thunderbuss: {points: 20, for: warboss, weapons: [Da Gobshot Thunderbuss]}
    Morgog’s Finkin’ Cap: {points: 50, for: warboss}
    Surly as a Squiggoth:
      points: 25
      for: warboss and infantry
      rules:
        Surly as a Squiggoth:
          bearer: [gets back up on 2+, gets back up with 3 wounds]
