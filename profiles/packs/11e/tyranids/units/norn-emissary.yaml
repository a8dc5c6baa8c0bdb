# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Norn Emissary:
    faction: Tyranids
    points: 250
    keywords: [great devourer, monster, norn emissary, psyker, synapse, tyranids]
    toughness: 11
    save: 2+
    wounds: 16
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Psychic Tendril, Monstrous rending claws, Monstrous scything talons]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Singular Purpose (Reroll hits):
        bearer: ['reroll hits: if the target is marked', 'reroll wounds: if the target is marked']
      Singular Purpose (Feel no pain 5+):
        bearer: ['feel no pain 5+: if it is on an objective']
      Unnatural Resilience:
        bearer: ['feel no pain 4+: mortal wounds']
      Damaged:
        bearer: [damaged 5]
weapons:
  Monstrous rending claws: {range: melee, A: 4, WS: 2+, S: 7, AP: -2, D: 2, abilities: [extra attacks]}
  Monstrous scything talons: {range: melee, A: 6, WS: 2+, S: 9, AP: -2, D: 3}
  Psychic Tendril:
    modes:
      neuroparasite: {range: 18, A: 2, BS: 2+, S: 8, AP: -2, D: D3, abilities: [precision, psychic]}
      neuroblast: {range: 18, A: 2D6, BS: 2+, S: 6, AP: -2, D: 1, abilities: [blast, psychic]}
      neurolance: {range: 18, A: 2, BS: 2+, S: 12, AP: -3, D: D6, abilities: [melta 2, psychic]}
pack:
  faction_keywords: [Tyranids]
  surcharges: {from_copy: 2, later: 20}
  digests: {Singular Purpose: 72f4cd4f8e, Unnatural Resilience: 1a7127c211, Damaged: bd4c4f4b01, (models): 7735985dfa, (options): '1793420358'}
