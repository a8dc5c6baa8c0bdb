# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Annihilate the Unworthy: ['+1 to hit: own unit knight tyrant and if the target is battle-shocked']
  Intimidating Reminder:
    source: stratagem
    cp: 1
    for: knight tyrant
    enemy: [-1 to hit]
  Rune-cursed Stronghold:
    source: stratagem
    cp: 1
    for: knight tyrant
    unit: ['feel no pain 5+: mortal wounds']
pack:
  name: Bastions of Tyranny
  points: 1
  enhancements:
    Hate-filled Dominion:
      points: 20
      for: knight tyrant
      rules:
        Hate-filled Dominion: [reroll attacks]
    Pterrorshade Rookery: {points: 20, for: chaos knights and knight tyrant}
  digests: {Annihilate the Unworthy: fc2140ef26, Pitiless Focus: c784e97e58, Intimidating Reminder: a2c46497c8, Rune-cursed Stronghold: 70fb15cd1a, Pterrorshade Rookery: c602ebf996, Hate-filled Dominion: 1e700711cf}
