# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Integrated Command Structure: ['+1 ap: ranged and own t''au empire and non-own kroot/own vespid stingwings/own titanic and if the target is within 9 inches of kroot or vespid', 'lone operative 18: own unit kroot/own unit vespid stingwings and if a t''au unit is within 6 inches']
  Multisensory Scanning:
    source: stratagem
    cp: 1
    for: t'au empire
    unit: [reroll wounds of 1, 'reroll wounds: own unit kroot/own unit vespid stingwings']
  Guided Fire:
    source: stratagem
    cp: 1
    for: t'au empire and non-kroot/vespid stingwings
    unit: ['+1 strength: ranged']
  Guided Fire (Near auxiliaries):
    source: stratagem
    cp: 1
    for: t'au empire and non-kroot/vespid stingwings
    unit: ['+1 strength: ranged and if it is within 9 inches of kroot or vespid']
  Experimental Modifications:
    source: stratagem
    cp: 1
    for: kroot/vespid stingwings
    unit: [+1 ap]
  Alien Expertise:
    source: stratagem
    cp: 1
    for: t'au empire
    unit: ['assault: ranged']
pack:
  name: Auxiliary Cadre
  enhancements:
    Student of Kauyon: {points: 15, for: shaper}
    Admired Leader: {points: 20, for: t'au empire and non-kroot}
    Fanatical Convert: {points: 10, for: kroot}
    Transponder Lock Module: {points: 25, for: walker/t'au empire}
  digests: {Integrated Command Structure: 8104143fcd, Multisensory Scanning: 69b5374403, Alien Expertise: c802c57cb5, Guided Fire: cade5c41f2, Experimental Modifications: ee789b88d8, Interlocking Manouevres: afc0484973, Pheromone Waypoints: 92c3725819, Student of Kauyon: 8e49f993d2, Admired Leader: a1c12d4445, Fanatical Convert: 20defb190b, Transponder Lock Module: 814e55b520}
