# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Giants of the Battlefield:
    source: stratagem
    cp: 1
    for: grey knights and terminator
    unit: ['+1 attacks: melee']
  Unending Fidelity:
    source: stratagem
    cp: 1
    for: grey knights and infantry
    unit: [fight on death 4+, shoot on death 4+]
  Point-Blank Purgation:
    source: stratagem
    cp: 1
    for: grey knights and infantry
    unit: ['pistol: ranged and weapon storm bolter', 'twin-linked: ranged and weapon storm bolter']
  Grind Them Underfoot:
    source: stratagem
    cp: 1
    for: grey knights and terminator
    unit: ['1 mortal wound on 4+ per model up to 6: melee and charged']
  Shining Resolve:
    source: stratagem
    cp: 1
    for: grey knights and infantry
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
pack:
  name: Hallowed Conclave
  enhancements:
    Eye of the Augurim: {points: 25, for: grey knights}
    Inescapable Judgement:
      points: 20
      for: grey knights
      rules:
        Inescapable Judgement: ['D3 psychic mortal wounds on 2-5 or D3+3 on 6: if the target falls back']
    Sanctic Reaper:
      points: 15
      for: grey knights and terminator
      rules:
        Sanctic Reaper:
          bearer: ['+3 attacks: melee']
    Nemesis Rounds:
      points: 10
      for: grey knights and terminator
      rules:
        Nemesis Rounds: [overwatch hits 5+]
  digests: {Duty Before All: f5c6e9e897, Giants of the Battlefield: 628b239c7f, Unending Fidelity: acae0e2db0, Point-Blank Purgation: 609558f798, Grind Them Underfoot: efb114aa10, Precognitive Strategies: 75ea80d2cd, Shining Resolve: 0a43e055ec, Eye of the Augurim: 5c1f3b6620, Inescapable Judgement: 6ab7dd5f41, Sanctic Reaper: fd92a7a475, Nemesis Rounds: 0c86340559}
