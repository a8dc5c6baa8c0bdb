# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Blessings of Filth:
    source: stratagem
    cp: 1
    for: death guard
    unit: ['critical hits 5+: led']
  Grotesque Fortitude:
    source: stratagem
    cp: 1
    for: death guard
    unit: ['+2 toughness: led']
  Malignance Magnified:
    source: stratagem
    cp: 2
    for: death guard
    unit: ['reroll hits: led and enemy below full', 'reroll wounds: led and enemy below full']
  Rabid Infusion:
    source: stratagem
    cp: 1
    for: death guard
    unit: ['fights first: if it has two characters']
pack:
  name: Champions of Contagion
  points: 2
  enhancements:
    Final Ingredient: {points: 20, for: biologus putrifier}
    Visions of Virulence: {points: 15, for: malignant plaguecaster}
    Needle of Nurgle:
      points: 25
      for: plague surgeon
      rules:
        Needle of Nurgle:
          bearer: [gains keyword needle bearer]
          leading: [revive D3 models]
    Cornucophagus: {points: 35, for: lord of poxes}
  digests: {Manifold Maladies: 7040f141aa, Blessings of Filth: e716b231e6, Grotesque Fortitude: 8927172c99, Malignance Magnified: 434e22a51e, Rabid Infusion: ffcb412666, Mobile Vector: 6ea46f2f13, Death’s Heads: 20f48b375f, Final Ingredient: d0bf25b8f3, Visions of Virulence: 85da99fcf4, Needle of Nurgle: 10249590d7, Cornucophagus: 7d5ee4642e}
