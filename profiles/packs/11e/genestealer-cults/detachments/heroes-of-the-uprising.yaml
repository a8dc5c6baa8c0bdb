# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Killer Reputation: ['reroll hits of 1: own kelermorph/own locus/own reductus saboteur/own sanctus', 'reroll wounds of 1: own kelermorph/own locus/own reductus saboteur/own sanctus']
  Loyal to the End:
    source: stratagem
    cp: 1
    for: kelermorph/locus/reductus saboteur/sanctus
    unit: ['fight on death 2+: own kelermorph/own locus/own reductus saboteur/own sanctus']
  Surging Broodworship:
    source: stratagem
    cp: 1
    for: kelermorph/locus/reductus saboteur/sanctus
    unit: ['devastating wounds: own kelermorph/own locus/own reductus saboteur/own sanctus']
  Loyal to the End (Mortal wound on a 1):
    source: stratagem
    cp: 1
    for: kelermorph/locus/reductus saboteur/sanctus
pack:
  name: Heroes of the Uprising
  points: 1
  enhancements:
    Contraband Munitions:
      points: 20
      for: kelermorph/reductus saboteur
      rules:
        Contraband Munitions: ['+2 strength: ranged']
    Gene-tailored Toxins:
      points: 35
      for: locus/sanctus
      rules:
        Gene-tailored Toxins:
          bearer: [+1 damage]
  digests: {Killer Reputation: 82fa41fe15, Surging Broodworship: b798a6af6b, Loyal to the End: e4f5b45380, Living up to Legend: 81a65ece1b, Contraband Munitions: 5afa5605cb, Gene-tailored Toxins: e8d835af18}
