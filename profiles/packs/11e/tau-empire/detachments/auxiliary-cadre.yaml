# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Guided By Unity:
    source: stratagem
    cp: 1
    for: t'au empire and non-kroot/vespid stingwings
    unit: ['lethal hits: ranged and if the target is within 9 inches of kroot or vespid']
  Experimental Modifications:
    source: stratagem
    cp: 1
    for: kroot/vespid stingwings
    unit: [+1 ap]
pack:
  name: Auxiliary Cadre
  points: 1
  tags: [auxiliary]
  enhancements:
    Student of Kauyon: {points: 20, for: kroot and shaper}
    Admired Leader: {points: 20, for: t'au empire and non-kroot}
  digests: {Integrated Command Structure: 3b9187cbb7, Alien Expertise: bab3677c23, Guided By Unity: 3a552f41be, Experimental Modifications: dc8c195a75, Student of Kauyon: dd7a48969f, Admired Leader: 29d4d63ef5}
