# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Tyrannical Motivation (Huron's Elite):
    free_choice: army
    unit: ['+1 to hit: own unit heretic astartes and own unit infantry and if chosen']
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
  digests: {Tyrannical Motivation: 17e4b7b72c, Hardened Killers: 80f2ade88c, Seize the Prize: 05eca6f14f, Reavers’ Flurry: cf68d38b30, At the Tyrant’s Command: 510078763e, To the Favoured the Spoils: ad37fb2613, Encircling Surge: 06f24dfaae, Voice of the Tyrant: 6c3b6f04cf, Raid Leader: 5d5f44a5e2, Dread Reputation: bdfbbfd66a, Eager for Bloodshed: e0e51d5031}
