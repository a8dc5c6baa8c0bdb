# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Lightning-fast Reactions:
    source: stratagem
    cp: 1
    for: asuryani and non-wraith construct
    unit: [-1 to be hit]
  Blitzing Firepower:
    source: stratagem
    cp: 1
    for: asuryani
    unit: ['sustained hits 1: ranged and within 12']
  Blitzing Firepower (Already sustained):
    source: stratagem
    cp: 1
    for: asuryani
    unit: ['critical hits 5+: ranged and within 12 and if the weapon had sustained hits before']
pack:
  name: Warhost
  points: 3
  enhancements:
    Psychic Destroyer:
      points: 30
      for: asuryani and psyker
      rules:
        Psychic Destroyer:
          bearer: ['+1 damage: ranged and psychic']
    Phoenix Gem: {points: 35, for: asuryani}
    Timeless Strategist: {points: 15, for: asuryani}
    Gift of Foresight: {points: 15, for: asuryani}
