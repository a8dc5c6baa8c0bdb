# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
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
    Eruption of Vitality: {points: 35, for: psyker and thousand sons and infantry/mounted}
    Curse of Life: {points: 20, for: psyker and thousand sons and infantry/mounted}
