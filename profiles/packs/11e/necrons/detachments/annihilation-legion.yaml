# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Annihilation Protocol: ['reroll charge: own unit destroyer cult/own unit flayed ones', '+1 to charge: own unit destroyer cult/own unit flayed ones and enemy below half', '+1 ap: ranged and own unit destroyer cult and if the target is the closest']
  Blood-fuelled Cruelty:
    source: stratagem
    cp: 1
    for: destroyer cult/flayed ones
    unit: [D3 mortal wounds on 2-5 or 3 on 6]
  Masks of Death:
    source: stratagem
    cp: 1
    for: destroyer cult/flayed ones
    unit: [-1 to be hit]
  The Spoor of Frailty:
    source: stratagem
    cp: 1
    for: destroyer cult/flayed ones
    unit: ['+1 to hit: enemy below full', '+1 to wound: enemy below half']
pack:
  name: Annihilation Legion
  points: 2
  enhancements:
    Eternal Madness:
      points: 20
      rules:
        Eternal Madness: []
    Ingrained Superiority:
      points: 5
      for: necrons
      rules:
        Ingrained Superiority: ['+1 ap: critical wound']
    Soulless Reaper: {points: 15, for: destroyer cult}
    Eldritch Nightmare: {points: 10, for: destroyer cult}
