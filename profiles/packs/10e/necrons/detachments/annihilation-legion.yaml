# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Annihilation Protocol: ['reroll charge: own unit destroyer cult/own unit flayed ones', '+1 to charge: own unit destroyer cult/own unit flayed ones and enemy below half', '+1 ap: ranged and own unit destroyer cult and if the target is the closest']
  Blood-fuelled Cruelty:
    source: stratagem
    cp: 1
    for: destroyer cult/flayed ones
    turn: opponents
    unit: [D3 mortal wounds on 2-5 or 3 on 6]
  The Spoor of Frailty:
    source: stratagem
    cp: 1
    for: destroyer cult/flayed ones
    unit: ['+1 to hit: enemy below full', '+1 to wound: enemy below half']
  Masks of Death:
    source: stratagem
    cp: 1
    for: destroyer cult/flayed ones
    unit: [-1 to be hit]
pack:
  name: Annihilation Legion
  enhancements:
    Eternal Madness:
      points: 25
      for: necrons
      rules:
        Eternal Madness: [fight on death 4+]
    Ingrained Superiority:
      points: 10
      for: necrons
      rules:
        Ingrained Superiority: ['+1 ap: critical wound']
    Soulless Reaper: {points: 20, for: destroyer cult}
    Eldritch Nightmare: {points: 15, for: destroyer cult}
  digests: {Annihilation Protocol: 3f0969b3f9, Pitiless Hunters: 737882b4cd, Blood-fuelled Cruelty: dc3582d70e, The Spoor of Frailty: 77e54fc62a, Murderous Reanimation: ae983be01a, Insanity’s Ire: 2c27981386, Masks of Death: e34e7f9043, Eternal Madness: 495ce09150, Ingrained Superiority: 81d5f66e67, Soulless Reaper: 088682fdfb, Eldritch Nightmare: d1f6510d5e}
