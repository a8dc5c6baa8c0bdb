# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Empyric Dislocation:
    source: stratagem
    cp: 1
    for: heretic astartes and non-damned
    unit: [-1 ap taken]
  Portal of Spite:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['+2 to charge: if the target is the closest and it has just arrived']
  Warp Flicker:
    source: stratagem
    cp: 1
    for: heretic astartes and terminator/obliterators/mutilators
    unit: ['assault: ranged']
  Siegebreaker Strike:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['ignores cover: ranged and if it has just arrived']
  Armour of Corruption:
    source: stratagem
    cp: 2
    for: heretic astartes/obliterators/mutilators and terminator/obliterators/mutilators
    unit: ['-1 damage taken: melee and allocated']
pack:
  name: Warpstrike Champions
  enhancements:
    Infernal Fulgurite: {points: 20, for: heretic astartes and non-damned}
    Eye of the Warp:
      points: 15
      for: heretic astartes
      rules:
        Eye of the Warp: ['reroll charge: if it has just arrived']
    Akshur’s Binding Runes: {points: 20, for: heretic astartes}
    Tzagulla:
      points: 25
      for: heretic astartes
      rules:
        Tzagulla:
          bearer: [+1 attacks, +1 strength, +1 ap, '+1 damage: if it has just arrived']
  digests: {Warp Portals: 5d11276dca, Empyric Dislocation: 8961f0c696, Portal of Spite: 92520b3d48, Warp Flicker: f2fc7e630a, Warp-Tainted: 57472ef6cc, Siegebreaker Strike: acd57a3805, Armour of Corruption: b012fb35bc, Infernal Fulgurite: 2742aacb2a, Eye of the Warp: d236a933e9, Akshur’s Binding Runes: cd5cdfc7de, Tzagulla: 157a16d13a}
