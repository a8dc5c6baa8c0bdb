# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sorcerer:
    faction: Emperor’s Children
    points: 55
    keywords: [chaos, character, emperor's children, grenades, infantry, psyker, slaanesh, sorcerer]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Agonising Energies, Bolt pistol, Force weapon]
    rules:
      Warped Interference:
        leading: ['in cover: ranged']
      Wracking Agonies:
        enemy: ['-2 to charge: own unit infantry']
    can_lead: [Infractors, Noise Marines, Tormentors]
weapons:
  Agonising Energies:
    modes:
      witchfire: {range: 18, A: D6, BS: 3+, S: 5, AP: -1, D: D3, abilities: [psychic]}
      focused witchfire: {range: 18, A: D6, BS: 3+, S: 6, AP: -2, D: D3, abilities: [devastating wounds, hazardous, psychic]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: D3, abilities: [psychic]}
pack:
  faction_keywords: [Emperor’s Children]
  digests: {Warped Interference: ca35df4cb5, Wracking Agonies: 9efe6e6c8f, (models): 028fff1819, (options): c2cf2fdde6, (attachments): 86b456e53a}
