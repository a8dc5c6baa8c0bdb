# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Worthy Foes: ['+1 to wound: own unit noble/own unit lychguard/own unit triarch and if the target is marked']
  Enslaved Artifice:
    source: stratagem
    cp: 1
    for: necrons and non-titanic
    unit: [critical hits 5+]
  Nanoassembly Protocols:
    source: stratagem
    cp: 1
    for: necrons and vehicle
    unit: ['-1 damage taken: allocated']
  Suffer No Rival:
    source: stratagem
    cp: 1
    for: lychguard/triarch
    unit: ['precision: melee']
  Sentinels of Eternity:
    source: stratagem
    cp: 1
    for: lychguard/triarch praetorians
    unit: [fight on death 4+]
pack:
  name: Obeisance Phalanx
  points: 2
  enhancements:
    Unflinching Will:
      points: 20
      for: overlord
      rules:
        Unflinching Will:
          bearer: ['precision: melee', 'anti-infantry 5+: melee']
    Warrior Noble:
      points: 15
      for: overlord
      rules:
        Warrior Noble: ['-1 to be hit: melee']
    Eternal Conqueror:
      points: 25
      for: overlord
      rules:
        Eternal Conqueror: ['reroll hits: if the target is on an objective']
    Honourable Combatant: {points: 10, for: overlord}
  digests: {Worthy Foes: 5b8c77ca07, Enslaved Artifice: d0276316d0, Nanoassembly Protocols: 12755dfc42, Suffer No Rival: 42b146f483, Your Time Is Nigh: 64cb11048f, Sentinels of Eternity: 15ab29b133, Territorial Obsession: e0f4600eeb, Honourable Combatant: 81ae29e6d3, Unflinching Will: 0944ca449a, Warrior Noble: 9f01ab8a80, Eternal Conqueror: 382c9ce908}
