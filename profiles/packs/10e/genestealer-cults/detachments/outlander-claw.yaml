# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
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
    turn: opponents
    unit: ['invulnerable 4+: ranged']
pack:
  name: Outlander Claw
  enhancements:
    Serpentine Tactics: {points: 10, for: genestealer cults and mounted}
    Cartographic Data-leech:
      points: 10
      for: genestealer cults
      rules:
        Cartographic Data-leech:
          friendly: ['+1 skill: weapon with borrowed']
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
  digests: {Rapid Takeover: 6537b5d210, Devoted Crew: 1bc7b662d6, Close-range Shoot-out: f449aca8f9, Deft Manoeuvring: e7bf91d7b7, Along Shadowed Trails: eed2d48d17, Rapid Feint: 36e2432cde, Encircling the Prey: 06108d9a90, Serpentine Tactics: a4eba88c2a, Cartographic Data-leech: a25d61bd1e, Starfall Shells: 45a9c0064a, Assault Commando: 85780f98ea}
