# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Canoptek Reanimator:
    faction: Necrons
    points: 75
    keywords: [canoptek, canoptek reanimator, necrons, reanimator, vehicle, walker]
    toughness: 6
    save: 3+
    wounds: 6
    leadership: 8+
    weapons: [Reanimator’s claws, 2x Atomiser beam]
    rules:
      Feel No Pain 4+:
        bearer: [feel no pain 4+]
      Nanoscarab Reanimation Beam:
        unit: ['heal D3 wounds: own unit necrons']
        friendly: ['heal D3 wounds: own unit necrons']
weapons:
  Atomiser beam: {range: 12, A: 3, BS: 4+, S: 6, AP: -2, D: 1}
  Reanimator’s claws: {range: melee, A: 4, WS: 4+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [Necrons]
  digests: {Nanoscarab Reanimation Beam: a489d02185, (models): 392c01465c, (options): 58a162f4fc}
