# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Devoted Crew:
    source: stratagem
    cp: 1
    for: goliath rockgrinder/goliath truck
    unit: [-1 damage taken]
  Close-range Shoot-out:
    source: stratagem
    cp: 1
    for: genestealer cults and mounted/vehicle
    unit: ['lethal hits: ranged and within 18']
  Deft Manoeuvring:
    source: stratagem
    cp: 1
    for: achilles ridgerunners/atalan jackals
    unit: ['invulnerable 4+: ranged']
pack:
  name: Outlander Claw
  points: 2
  enhancements:
    Starfall Shells:
      points: 10
      for: genestealer cults and mounted
      rules:
        Starfall Shells:
          enemy: [-1 to hit]
    Assault Commando:
      points: 15
      for: genestealer cults
      rules:
        Assault Commando: ['reroll hits: ranged and if it disembarked']
    Cartographic Data-leech:
      points: 10
      for: genestealer cults
      rules:
        Cartographic Data-leech:
          friendly: ['+1 skill: ranged and if it fires from a firing deck']
    Serpentine Tactics: {points: 10, for: genestealer cults and mounted}
