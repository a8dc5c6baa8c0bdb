# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Warpmeld Sacrifice (Attack):
    at_once: 2
    unit: ['+1 to wound: own unit tzeentch and own unit mutant and own unit infantry/own unit mounted and if used', 'suffers D3 mortal wounds afterwards: own unit tzeentch and own unit mutant and own unit infantry/own unit mounted and if used']
  Warpmeld Sacrifice (Defence):
    at_once: 2
    unit: ['-1 to be wounded: own unit tzeentch and own unit mutant and own unit infantry/own unit mounted and if used']
  Warped Vicissitude:
    source: stratagem
    cp: 1
    for: tzaangors
    unit: [invulnerable 4+]
  Touched by Tzeentch:
    source: stratagem
    cp: 1
    for: tzeentch and mutant
    unit: ['assault: ranged']
  Blessed Transmutations:
    source: stratagem
    cp: 1
    for: thousand sons and psyker
    friendly: ['revive D3+1 models: own unit tzaangors']
pack:
  name: Warpmeld Pact
  points: 2
  tags: [mutant]
  enhancements:
    Diamond of Distortion:
      points: 20
      for: tzaangor shaman
      rules:
        Diamond of Distortion:
          leading: [-1 to be hit]
    Flowing Flesh:
      points: 10
      for: tzaangor shaman
      rules:
        Flowing Flesh:
          bearer: [feel no pain 4+, wounds 5]
    Warpmeld Dagger: {points: 10, for: tzaangor shaman}
    Bray Lord: {points: 15, for: infernal master/sorcerer, can_lead: [Tzaangors]}
  digests: {Warpmeld Sacrifice: e3d7063c30, Gift of Change: 692812327d, Warped Vicissitude: a74d18edf2, Deranged Ferocity: 619ee12a47, Blessed Transmutations: 0c800bced1, Touched by Tzeentch: bbcbf78b01, Twisted Mirage: 1d22c84639, Warpmeld Dagger: f48f6b342b, Diamond of Distortion: faae21a3b1, Bray Lord: ac06f181e7, Flowing Flesh: 837a07cf20}
