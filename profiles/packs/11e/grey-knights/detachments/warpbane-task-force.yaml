# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Hallowed Ground: ['reroll hits of 1: non-indirect and own unit grey knights', 'reroll hits: non-indirect and own unit purifier squad', 'reroll hits: non-indirect and own unit grey knights and if it is on hallowed ground']
  Aegis Eternal:
    source: stratagem
    cp: 1
    for: grey knights and infantry
    turn: opponents
    unit: ['invulnerable 4+: ranged and if it is on hallowed ground']
  Repelling Sphere:
    source: stratagem
    cp: 1
    for: grey knights and infantry
    turn: opponents
    unit: [-1 to be charged]
  Repelling Sphere (Hallowed Ground):
    source: stratagem
    cp: 1
    for: grey knights and infantry
    turn: opponents
    unit: ['-2 to be charged: if it is on hallowed ground']
  Fires of Covenant (Plain):
    source: stratagem
    cp: 1
    for: grey knights and infantry
    turn: opponents
    unit: ['D3 mortal wounds on 4+: within 6']
  Fires of Covenant (Hallowed Ground):
    source: stratagem
    cp: 1
    for: grey knights and infantry
    turn: opponents
    unit: ['D3 mortal wounds on 2+: within 6 and if it is on hallowed ground']
  Sanctified Kill Zone:
    source: stratagem
    cp: 1
    for: grey knights
    unit: ['reroll wounds of 1: if it is on hallowed ground', 'reroll wounds: own unit purifier squad and if it is on hallowed ground']
  Flames of Sanctity:
    source: stratagem
    cp: 1
    for: purifier squad
    unit: ['D3 mortal wounds on 4+: melee and non-own unit castellan crowe', 'D3 mortal wounds on 3+: melee and own unit castellan crowe']
pack:
  name: Warpbane Task Force
  points: 3
  enhancements:
    Radiant Champion:
      points: 15
      for: grey knights and infantry
      rules:
        Radiant Champion:
          bearer: ['precision: melee', 'mortal wounds on wound 1: melee and if it is on hallowed ground']
    Phial of the Abyss:
      points: 15
      for: grey knights and infantry
      rules:
        Phial of the Abyss: [stealth]
    Mandulian Reliquary: {points: 20, for: grey knights}
    Paragon of Sanctity: {points: 10, for: grey knights}
  digests: {Hallowed Ground: 72a9af552a, Fires of Covenant: 49c47a0383, Aegis Eternal: f5e8ad5568, Repelling Sphere: 255cb9b0a0, Sanctified Kill Zone: e2f2d07935, Hallowed Beacon: aae666090e, Flames of Sanctity: 92f98c0959, Mandulian Reliquary: d5cfcbcaf3, Radiant Champion: 18b267ff65, Phial of the Abyss: 51e9470cc3, Paragon of Sanctity: 8aa357e3e3}
