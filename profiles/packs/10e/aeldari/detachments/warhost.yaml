# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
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
    unit: ['sustained hits 1: ranged and within 12', 'critical hits 5+: ranged and within 12 and weapon with sustained hits']
  Blitzing Firepower (Already sustained):
    source: stratagem
    cp: 1
    for: asuryani
    unit: ['critical hits 5+: ranged and within 12 and if another rule gives it sustained hits']
pack:
  name: Warhost
  enhancements:
    Phoenix Gem:
      points: 35
      for: asuryani
      rules:
        Phoenix Gem:
          bearer: [gets back up on 2+]
    Timeless Strategist: {points: 15, for: asuryani}
    Gift of Foresight: {points: 15, for: asuryani}
    Psychic Destroyer:
      points: 30
      for: asuryani and psyker
      rules:
        Psychic Destroyer:
          bearer: ['+1 damage: ranged and psychic']
  digests: {Martial Grace: c6654b9a3d, Lightning-fast Reactions: a167471d60, Blitzing Firepower: d30e2741ed, Skyborne Sanctuary: 3ef3b2a2da, Feigned Retreat: b6e01ff128, Fire and Fade: dddfa38b08, Webway Tunnel: 8b1dd7a90f, Phoenix Gem: 9f1b449a87, Timeless Strategist: 7be34a1f5c, Gift of Foresight: d1d5e43ab0, Psychic Destroyer: 577e508f1c}
