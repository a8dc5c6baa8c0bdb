# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Target Sighted:
    for: adeptus astartes and vehicle and non-fortification/drop pod/walker/fly
    unit: ['reroll damage: ranged and non-advanced and non-overwatch']
  Target Weak Point:
    source: stratagem
    cp: 1
    for: adeptus astartes and vehicle and non-fortification/drop pod/walker/fly
    unit: ['+1 ap: ranged and monster/vehicle']
  Kill Shot:
    source: stratagem
    cp: 1
    for: adeptus astartes and vehicle and non-fortification/drop pod/walker/fly
    unit: ['reroll wounds of 1: ranged and monster/vehicle', 'reroll wounds: ranged and monster/vehicle and enemy below full']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
pack:
  name: Headhunter Task Force
  enhancements:
    Redoubtable Machine Spirit:
      points: 25
      for: adeptus astartes and vehicle and non-fortification/drop pod/walker/fly
      upgrade: true
      rules:
        Redoubtable Machine Spirit:
          bearer: [invulnerable 5+, regain 1 wound]
    Gunnery Honours:
      points: 20
      for: adeptus astartes and vehicle and non-fortification/drop pod/walker/fly
      upgrade: true
      rules:
        Gunnery Honours:
          bearer: [reroll one hit, reroll one wound, reroll one damage]
    Firestorm Coordinators:
      points: 20
      for: adeptus astartes and vehicle and non-fortification/drop pod/walker/fly
      upgrade: true
      rules:
        Firestorm Coordinators:
          bearer: ['sustained hits 1: ranged']
    Astartes Tank Ace:
      points: 40
      for: adeptus astartes and vehicle and non-fortification/drop pod/walker/fly
      upgrade: true
      rules:
        Astartes Tank Ace:
          unit: ['assault: ranged']
          friendly: ['assault: ranged and own unit adeptus astartes and own unit vehicle']
  digests: {Target Sighted: a64b8f7aea, Target Weak Point: 14e0512af0, Kill Shot: a35d782ea8, Machine Vengeance: 70781b40cd, Armour of Contempt: c866efd126, Rapid Gunnery: 28e08076f9, Reactive Repositioning: fc4564f5e3, Redoubtable Machine Spirit: '4655534121', Gunnery Honours: 2bef12fe47, Firestorm Coordinators: bd60c57065, Astartes Tank Ace: 097a506a5b}
