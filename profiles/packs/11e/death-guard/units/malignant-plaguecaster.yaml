# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Malignant Plaguecaster:
    faction: Death Guard
    points: 60
    keywords: [chaos, character, death guard, infantry, malignant plaguecaster, nurgle, psyker]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Plague Wind, Bolt pistol, Corrupted staff]
    rules:
      Gift of Contagion:
        leading: ['sustained hits 1: within 3', 'sustained hits 1: non-within 3 and if the target is afflicted']
    can_lead: [Plague Marines, Poxwalkers]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits, pistol]}
  Corrupted staff: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: D3, abilities: [lethal hits, psychic]}
  Plague Wind:
    modes:
      witchfire: {range: 12, A: D6, S: 4, AP: -1, D: D3, abilities: [psychic, torrent]}
      focused witchfire: {range: 12, A: D6+3, S: 6, AP: -2, D: D3, abilities: [hazardous, psychic, torrent]}
pack:
  faction_keywords: [Death Guard]
  digests: {Gift of Contagion: 91e06c5da1, Pestilent Fallout: 60fccae57c, (models): 03622f6711, (options): 18c96847bc, (attachments): b2d8816c57}
