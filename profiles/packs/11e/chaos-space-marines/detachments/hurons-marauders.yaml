# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Tyrannical Motivation: ['+1 to hit: own unit heretic astartes and own unit infantry and if chosen']
  Hardened Killers (+1 skill):
    source: stratagem
    cp: 1
    for: damned
    unit: ['+1 skill: ranged']
  Hardened Killers (+1 attacks):
    source: stratagem
    cp: 1
    for: damned
    unit: ['+1 attacks: weapon with rapid fire']
  Hardened Killers (+1 to save):
    source: stratagem
    cp: 1
    for: damned
    unit: [+1 to save]
  Reavers' Flurry:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['+1 attacks: melee and charged']
  At the Tyrant's Command:
    source: stratagem
    cp: 1
    for: heretic astartes and non-monster/vehicle
    unit: ['assault: ranged']
pack:
  name: Huron's Marauders
  points: 3
  enhancements:
    Voice of the Tyrant: {points: 25, for: heretic astartes and non-damned}
    Raid Leader: {points: 20, for: heretic astartes and non-damned}
    Dread Reputation: {points: 25, for: heretic astartes and non-damned}
    Eager for Bloodshed: {points: 30, for: heretic astartes}
