# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Ironstorm Auto-targeters: ['reroll one hit: ranged and own unit adeptus astartes and own unit vehicle and non-own unit walker', 'reroll one wound: ranged and own unit adeptus astartes and own unit vehicle and non-own unit walker']
  Might of the Machine Spirit:
    source: stratagem
    cp: 1
    for: adeptus astartes and vehicle and non-dedicated transport/fly/walker
    unit: [ignore hit modifiers, ignore wound modifiers]
  Layered Ceramite:
    source: stratagem
    cp: 1
    for: adeptus astartes and vehicle
    unit: ['feel no pain 5+: mortal wounds']
  Headhunter Doctrine:
    source: stratagem
    cp: 1
    for: adeptus astartes and vehicle and non-dedicated transport/fly/walker
    unit: ['lethal hits: ranged and monster/vehicle']
pack:
  name: Ironstorm Spearhead
  points: 1
  enhancements:
    Redoubtable Machine Spirit:
      points: 25
      for: adeptus astartes and vehicle and non-dedicated transport/fly/walker
      upgrade: true
      up_to: 3
      rules:
        Redoubtable Machine Spirit: [invulnerable 5+, regain 1 wound]
    Gunnery Honours:
      points: 15
      for: adeptus astartes and vehicle and non-dedicated transport/fly/walker
      upgrade: true
      up_to: 3
      rules:
        Gunnery Honours: ['heavy: ranged']
