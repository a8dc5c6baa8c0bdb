# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Raiders and Reavers: ['assault: ranged and own heretic astartes', '+1 ap: own heretic astartes and if the target is on an objective']
  Unfailingly Obdurate:
    source: stratagem
    cp: 1
    for: heretic astartes and non-damned
    unit: [-1 ap taken]
  Scour and Seize:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['precision: melee and if the target is on an objective']
  Ruinous Raid:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['reroll hits: if the target is on an objective and it disembarked', 'reroll wounds: if the target is on an objective and it disembarked']
  Reaver's Haste:
    source: stratagem
    cp: 1
    for: heretic astartes and infantry/mounted
    unit: ['+1 to charge: if the target is on an objective']
pack:
  name: Renegade Raiders
  points: 3
  enhancements:
    Dread Reaver:
      points: 15
      for: heretic astartes
      rules:
        Dread Reaver:
          bearer: ['reroll hits: melee and if it is near the enemy''s zone', 'reroll wounds: melee and if it is near the enemy''s zone']
    Despot’s Claim: {points: 15, for: heretic astartes}
    Mark of the Hound: {points: 25, for: heretic astartes}
    Tyrant’s Lash: {points: 20, for: heretic astartes}
  digests: {Raiders and Reavers: f30598f5ce, Unfailingly Obdurate: 8961f0c696, Scour and Seize: 8cad2bfe2f, Ruinous Raid: df3df7af47, Opportunistic Raiders: 558652d534, Reaver’s Haste: 496bd7348e, Warpcharged Engines: dcd99353b8, Despot’s Claim: 285d462257, Dread Reaver: 76c0c948bf, Mark of the Hound: 05499b25c5, Tyrant’s Lash: 1e924e8197}
