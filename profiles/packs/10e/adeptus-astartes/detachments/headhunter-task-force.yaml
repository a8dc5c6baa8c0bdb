# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Target Sighted: []
  Target Weak Point:
    source: stratagem
    cp: 1
  Kill Shot:
    source: stratagem
    cp: 1
    for: tank ace
    unit: ['reroll wounds of 1: ranged and monster/vehicle', 'reroll wounds: ranged and monster/vehicle and enemy below full']
  Machine Vengeance:
    source: stratagem
    cp: 1
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Reactive Repositioning:
    source: stratagem
    cp: 1
pack:
  name: Headhunter Task Force
  enhancements:
    Redoubtable Machine Spirit:
      points: 25
      for: adeptus astartes and vehicle
      rules:
        Redoubtable Machine Spirit:
          bearer: [invulnerable 5+]
    Gunnery Honours:
      points: 20
      for: adeptus astartes and vehicle
      rules:
        Gunnery Honours:
          bearer: ['reroll one hit: if used', 'reroll one wound: if used', 'reroll one damage: if used']
    Firestorm Coordinators:
      points: 20
      for: adeptus astartes and vehicle
      rules:
        Firestorm Coordinators:
          bearer: ['sustained hits 1: ranged']
    Astartes Tank Ace:
      points: 40
      for: vehicle/adeptus astartes
      rules:
        Astartes Tank Ace: []
  digests: {Target Sighted: a64b8f7aea, Target Weak Point: 14e0512af0, Kill Shot: a35d782ea8, Machine Vengeance: 70781b40cd, Armour of Contempt: c866efd126, Rapid Gunnery: 28e08076f9, Reactive Repositioning: fc4564f5e3, Redoubtable Machine Spirit: '4655534121', Gunnery Honours: 2bef12fe47, Firestorm Coordinators: bd60c57065, Astartes Tank Ace: 097a506a5b}
