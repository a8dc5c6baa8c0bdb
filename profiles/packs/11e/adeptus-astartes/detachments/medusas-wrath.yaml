# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Armoured Wrath (Hit or wound):
    for: adeptus astartes
    free_choice: unit
    unit: ['reroll one hit or wound: if chosen']
  Armoured Wrath (Damage):
    for: adeptus astartes
    free_choice: unit
    unit: ['reroll one damage: if chosen']
  Armoured Wrath (All three):
    for: adeptus astartes
    unit: ['reroll one hit: if feirros or caanok var is near', 'reroll one wound: if feirros or caanok var is near', 'reroll one damage: if feirros or caanok var is near']
  Vengeful Animus:
    source: stratagem
    cp: 1
    for: adeptus astartes and vehicle
    unit: [deadly demise without a roll]
  Spirits of Iron:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['feel no pain 5+: mortal wounds']
  Ancient Fury:
    source: stratagem
    cp: 1
    for: adeptus astartes and dreadnought
    unit: [+1 toughness, +1 to hit]
  Unbowed Conviction:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['ignore hit modifiers: own below full', 'ignore wound modifiers: own below full']
  Methodical Brutality:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [sustained hits 1, '+1 to wound: own unit vehicle']
pack:
  name: Medusa's Wrath
  points: 2
  chapter: Iron Hands
  enhancements:
    Target Augury Web:
      points: 30
      for: techmarine
      rules:
        Target Augury Web:
          friendly: ['lethal hits: own adeptus astartes and own vehicle']
    Adept of the Omnissiah:
      points: 25
      for: techmarine
      rules:
        Adept of the Omnissiah:
          friendly: ['feel no pain 5+: own unit adeptus astartes and own unit vehicle']
    The Flesh Is Weak:
      points: 15
      for: adeptus astartes
      rules:
        The Flesh Is Weak:
          bearer: [+1 toughness, feel no pain 5+]
    Master of the Machine War: {points: 25, for: adeptus astartes}
