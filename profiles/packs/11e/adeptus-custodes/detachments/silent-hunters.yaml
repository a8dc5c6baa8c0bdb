# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Umbral Prosecution:
    source: stratagem
    cp: 1
    for: prosecutors
    unit: ['rapid fire 2: ranged and weapon boltgun', '+1 ap: ranged and weapon boltgun']
  Synchronised Inferno:
    source: stratagem
    cp: 1
    for: witchseekers
    unit: ['blast 1: ranged and weapon with torrent']
  Deathsong Scythes:
    source: stratagem
    cp: 1
    for: vigilators
    unit: ['lance: melee', '+1 attacks: melee and psyker']
pack:
  name: Silent Hunters
  points: 1
  enhancements:
    Encircling Hunter: {points: 15, for: anathema psykana}
    Psyk-out Grenades: {points: 10, for: anathema psykana, upgrade: true, up_to: 3}
  digests: {Skin-crawling Disorientation: 4aa9bba545, Umbral Prosecution: 8dfd7b04eb, Synchronised Inferno: 00964e708b, Deathsong Scythes: 1bcafce42f, Psyk-out Grenades: 4714e58aeb, Encircling Hunter: ee60798ba3}
