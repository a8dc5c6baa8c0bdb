# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Ruthless Discipline: ['reroll hits of 1: own unit astra militarum and if it has an order']
  Veteran Sharpshooters:
    source: stratagem
    cp: 1
    for: astra militarum
    unit: ['ignores cover: ranged']
  Purging Fire:
    source: stratagem
    cp: 1
    for: astra militarum
    unit: ['lethal hits: ranged and if it is on an objective and it has an order']
  Mordian Minute:
    source: stratagem
    cp: 1
    for: astra militarum and infantry
    unit: ['+1 strength: ranged and if it has the first rank order']
  Additional Armour:
    source: stratagem
    cp: 1
    for: astra militarum
    turn: opponents
    unit: ['-1 ap taken: ranged']
pack:
  name: Grizzled Company
  enhancements:
    Abhuman Detail:
      points: 20
      for: commissar
      can_lead: [Bullgryn Squad, Ogryn Squad]
      rules:
        Abhuman Detail (+1 skill):
          friendly: ['+1 skill: own unit ogryn']
        Abhuman Detail (+1 attacks):
          friendly: ['+1 attacks: weapon with rapid fire and own unit ogryn']
        Abhuman Detail (+1 to save):
          friendly: ['+1 save up to 3+: own unit ogryn']
    Aquilan Eye:
      points: 20
      for: astra militarum and officer
      rules:
        Aquilan Eye:
          friendly: ['+1 ap: ranged and within 12 and own astra militarum']
    Spec Ops Veteran:
      points: 15
      for: astra militarum and infantry and officer
      rules:
        Spec Ops Veteran:
          friendly: ['stealth: own astra militarum']
    Laud Hailer: {points: 10, for: astra militarum and officer}
  digests: {Ruthless Discipline: c3f899c273, Veteran Sharpshooters: afe5460850, Purging Fire: 6a8bdf7bc5, Mordian Minute: 05ecbc32fb, Additional Armour: eb7ed0e00e, Snap To It: 968399b7d6, No Retreat!: 2cbaef879e, Abhuman Detail: c44691e478, Aquilan Eye: fac38b0dfa, Spec Ops Veteran: 7f997d35e2, Laud Hailer: 7b8946326a}
