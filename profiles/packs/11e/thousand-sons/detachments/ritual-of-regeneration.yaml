# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Sorcerous Invigoration: ['heal D3 wounds: own unit thousand sons and own unit psyker and non-own unit monster and if it manifests a ritual']
  mutagenic magicks:
    source: stratagem
    cp: 1
    for: thousand sons and psyker
    unit: ['6x 1 mortal wound on 4+: melee']
  Relentless Rebirth:
    source: stratagem
    cp: 1
    for: infantry/mounted and thousand sons and psyker
    unit: ['feel no pain 5+: mortal wounds']
pack:
  name: Ritual of Regeneration
  points: 1
  enhancements:
    Eruption of Vitality:
      points: 35
      for: thousand sons and psyker and infantry/mounted
      rules:
        Eruption of Vitality:
          bearer: [gets back up on 2+, gets back up with 3 wounds]
    Curse of Life:
      points: 20
      for: thousand sons and psyker and infantry/mounted
      rules:
        Curse of Life: ['heal 3 wounds: if it manifests a ritual']
  digests: {Sorcerous Invigoration: 097ab676fe, Relentless Rebirth: a745e2eeb5, Multitudinous Limbs: c3d7fde515, mutagenic magicks: 43f67627e7, Curse of Life: 6257c1f280, Eruption of Vitality: bfd944d4e7}
