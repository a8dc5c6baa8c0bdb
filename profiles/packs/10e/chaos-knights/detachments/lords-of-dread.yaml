# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Spiteful Demise:
    source: stratagem
    cp: 1
    for: chaos knights and character
    unit: [deadly demise on 4+]
  Titanic Duel:
    source: stratagem
    cp: 1
    for: chaos knights and character
    unit: ['reroll hits of 1: monster/vehicle and if the target is marked', 'reroll wounds of 1: monster/vehicle and if the target is marked', 'reroll hits: monster/vehicle and titanic and if the target is marked', 'reroll wounds: monster/vehicle and titanic and if the target is marked']
  Crushed Like Vermin:
    source: stratagem
    cp: 1
    for: chaos knights and character
    unit: ['6x 1 mortal wound on 4+: non-monster/vehicle and if it moved over the target']
  Runes of Disdain:
    source: stratagem
    cp: 2
    for: chaos knights and character
    unit: ['-1 damage taken: allocated']
pack:
  name: Lords of Dread
  enhancements:
    Throne Mechanicum of Skulls:
      points: 25
      for: chaos knights
      rules:
        Throne Mechanicum of Skulls: [reroll charge]
    Blade of Celerity:
      points: 35
      for: chaos knights
      rules:
        Blade of Celerity:
          bearer: ['assault: ranged']
          unit: ['fights first: if used']
    Warp-borne Stalker: {points: 25, for: chaos knights}
    Putrid Carapace:
      points: 30
      for: chaos knights
      rules:
        Putrid Carapace:
          bearer: [save 2+, 'regain D6 wounds: if used']
    Mirror of Fates: {points: 30, for: chaos knights}
    Blessing of the Dark Master:
      points: 20
      for: chaos knights
      rules:
        Blessing of the Dark Master:
          bearer: [stealth, 'first failed save does 0 damage: if used']
  digests: {Tyrannical Court: 54e6228cb7, Claimed for the Dark Gods: cd50387c7f, Spiteful Demise: 050bd1df93, Titanic Duel: 2f10e0d154, Trophy Hunter: f73b2ad4e6, Crushed Like Vermin: a0970ec4bb, Runes of Disdain: 5fa69a3646, Throne Mechanicum of Skulls: 3ec076e1eb, Blade of Celerity: 50f4b05616, Warp-borne Stalker: d106b2a53c, Putrid Carapace: ffa0d601ef, Mirror of Fates: 2ac0b67fcd, Blessing of the Dark Master: c970852cf3}
