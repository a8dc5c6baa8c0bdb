# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Armoured Wrath (Hit or wound):
    for: adeptus astartes
    free_choice: unit
    unit: ['reroll one hit or wound: if chosen']
  Armoured Wrath (Damage):
    for: adeptus astartes
    free_choice: unit
    unit: ['reroll one damage: if chosen']
  Unbowed Conviction:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['ignore hit modifiers: own below full', 'ignore wound modifiers: own below full', 'ignore charge modifiers: own below full']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Mercy Is Weakness:
    source: stratagem
    cp: 2
    for: adeptus astartes
    unit: ['sustained hits 1: enemy below full', 'successful hits critical on 5+: enemy below full and own vehicle']
  Vengeful Animus:
    source: stratagem
    cp: 1
    for: adeptus astartes and vehicle
    unit: [deadly demise without a roll]
  Ancient Fury:
    source: stratagem
    cp: 1
    for: adeptus astartes and walker
    unit: [+1 toughness, +1 to hit]
pack:
  name: Ironstorm Spearhead
  enhancements:
    Target Augury Web:
      points: 30
      for: techmarine
      rules:
        Target Augury Web:
          friendly: ['lethal hits: own adeptus astartes and own vehicle']
    The Flesh Is Weak:
      points: 10
      for: adeptus astartes
      rules:
        The Flesh Is Weak:
          bearer: [feel no pain 4+]
    Adept of the Omnissiah:
      points: 35
      for: techmarine
      rules:
        Adept of the Omnissiah:
          friendly: ['first failed save does 0 damage: own adeptus astartes and own vehicle']
    Master of Machine War:
      points: 20
      for: adeptus astartes
      rules:
        Master of Machine War:
          friendly: ['assault: ranged and own adeptus astartes and own vehicle']
  digests: {Armoured Wrath: 05c500d918, Unbowed Conviction: f60dc53e36, Armour of Contempt: c866efd126, Mercy Is Weakness: ca8b803866, Vengeful Animus: e56d3533d9, Ancient Fury: 6f7c42f85c, Power of the Machine Spirit: 523d4f4a0b, Target Augury Web: 47131342ea, The Flesh Is Weak: 411ac472a8, Adept of the Omnissiah: 06ed96d17a, Master of Machine War: f5ffcb3ddb}
