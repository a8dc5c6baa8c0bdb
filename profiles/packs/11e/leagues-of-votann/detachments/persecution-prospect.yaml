# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Assailed From Every Angle:
    enemy: ['-2 to charge: non-own unit monster/own unit vehicle and if it is pinned']
  Exposed Flaws:
    source: stratagem
    cp: 1
    for: hernkyn
    unit: ['reroll wounds: ranged and if yield points are spent or the target is assailed']
  Dispersed Formation:
    source: stratagem
    cp: 1
    for: leagues of votann and infantry/mounted
    turn: opponents
    unit: ['stealth: ranged', 'in cover: ranged']
  Ranger Tactics:
    source: stratagem
    cp: 1
    for: leagues of votann
    unit: ['reroll hits: ranged and own unit hernkyn', 'reroll hits: ranged and if the target is assailed']
pack:
  name: Persecution Prospect
  points: 2
  enhancements:
    Eye for Weakness:
      points: 25
      for: leagues of votann
      rules:
        Eye for Weakness: ['+1 to wound: if the target is assailed']
    Writ of Acquisition: {points: 10, for: leagues of votann}
    Surgical Saboteur:
      points: 10
      for: leagues of votann
      rules:
        Surgical Saboteur:
          enemy: ['-2 to charge: own unit monster/own unit vehicle']
    Nomad Strategist: {points: 20, for: leagues of votann}
  digests: {Assailed From Every Angle: 24955b4b68, Ranger Tactics: ce378e525b, Frontier Momentum: 6a3b1fb827, Exposed Flaws: 2dc7e3b8bf, Claimstaker Reflex: dc8707cabc, Dispersed Formation: ca07648e1e, Adaptable Avarice: 8f594b18a5, Eye for Weakness: 8abbbf2d0a, Writ of Acquisition: caec3e3c13, Surgical Saboteur: cd4d3912cb, Nomad Strategist: fa304711ad}
