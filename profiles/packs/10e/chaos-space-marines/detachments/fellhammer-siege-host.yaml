# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Iron Fortitude: ['-1 to be wounded: ranged and stronger and own unit heretic astartes and non-own unit damned']
  Persistent Assailants:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['reroll hits: melee and if it was attacked this phase', 'reroll wounds: melee and own below half and if it was attacked this phase']
  Pitiless Cannonade:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['successful hits critical on 5+: ranged and enemy below half']
  Point-blank Destruction:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['pistol: ranged and non-weapon with blast']
  Brutal Attrition:
    source: stratagem
    cp: 1
    unit: ['1 mortal wound on 4+ per attack allocated up to 6 times: melee']
  Steadfast Determination:
    source: stratagem
    cp: 1
    for: heretic astartes and non-damned
    turn: opponents
    unit: ['feel no pain 5+: ranged']
  Siegecraft:
    source: stratagem
    cp: 1
    for: heretic astartes
    turn: opponents
    unit: [-2 to be charged]
pack:
  name: Fellhammer Siege-host
  enhancements:
    Bastion Plate:
      points: 10
      for: chaos lord and non-jump pack
      rules:
        Bastion Plate: ['first failed save does 0 damage: if used']
    Warp Tracer:
      points: 20
      for: heretic astartes
      rules:
        Warp Tracer:
          friendly: ['ignores cover: ranged and if the target is marked']
    Ironbound Enmity:
      points: 15
      for: heretic astartes
      rules:
        Ironbound Enmity:
          bearer: ['+1 to wound: if it is on an objective']
    Iron Artifice:
      points: 10
      for: heretic astartes and infantry
      rules:
        Iron Artifice:
          bearer: [anti-vehicle 4+, anti-fortification 4+]
  digests: {Iron Fortitude: 89dc7b960d, Persistent Assailants: a1cad5243d, Pitiless Cannonade: 2cc2043cba, Point-blank Destruction: 92d454f6ab, Brutal Attrition: 8dbe96efec, Steadfast Determination: 3c9d3144e1, Siegecraft: 06b2b5e74e, Bastion Plate: 8200b8823e, Warp Tracer: 94634847e6, Ironbound Enmity: 5e2e59c604, Iron Artifice: 1221f565d5}
