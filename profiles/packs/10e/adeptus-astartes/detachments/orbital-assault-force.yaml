# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Rapid-drop Deployment: ['reroll wounds of 1: own adeptus astartes and if it has just arrived']
  Rapid-drop Deployment (Drop Pod): ['reroll hits of 1: own adeptus astartes and if it disembarked from a drop pod']
  Tactical Decapitation:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [precision, '+1 to hit: character']
  Auto-sense Coordination (Lethal hits):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lethal hits: within 12']
  Auto-sense Coordination (Sustained hits 1):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['sustained hits 1: within 12']
  Auto-sense Coordination (Lethal hits, Drop Pod):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lethal hits: if it disembarked from a drop pod']
  Auto-sense Coordination (Sustained hits 1, Drop Pod):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['sustained hits 1: if it disembarked from a drop pod']
  Suppression Strafing:
    source: stratagem
    cp: 1
    for: adeptus astartes
    enemy: ['-1 to hit: if the enemy fails its test']
  Blind Screen:
    source: stratagem
    cp: 1
    for: adeptus astartes and non-titanic
    turn: opponents
    unit: [stealth, 'in cover: ranged']
pack:
  name: Orbital Assault Force
  enhancements:
    Laurels of Thunder:
      points: 15
      for: adeptus astartes
      rules:
        Laurels of Thunder: ['reroll charge: if it has just arrived']
    Veteran of the Vanguard: {points: 20, for: adeptus astartes}
    Orbital Uplink Reliquary: {points: 25, for: adeptus astartes}
    Dedicated Gunship: {points: 15, for: adeptus astartes and terminator}
  digests: {Rapid-drop Deployment: 3440f2dad3, Tactical Decapitation: 4e4987e67d, Auto-sense Coordination: 87f44726ce, Suppression Strafing: 36cd1264ad, Shock Onslaught: 4ec746240e, Blind Screen: 9f0ae0295f, Onward for The Emperor: 21f931b3ed, Laurels of Thunder: ec4719d0d6, Veteran of the Vanguard: d5dc13409d, Orbital Uplink Reliquary: 4947efc746, Dedicated Gunship: 2135e376b9}
