# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sorcerer:
    faction: Chaos Space Marines
    points: 65
    keywords: [chaos, character, grenades, heretic astartes, infantry, psyker, sorcerer]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Force weapon, Infernal Gaze, Bolt pistol]
    rules:
      Prescience:
        leading: [-1 to be hit]
      Gift of Chaos:
        unit: ['D3 psychic mortal wounds: if the target fails its test']
    can_lead: [Chosen, Legionaries, Nemesis Claw, Red Corsairs Raiders]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Infernal Gaze:
    modes:
      witchfire: {range: 24, A: D6, BS: 3+, S: 5, AP: -1, D: D3, abilities: [psychic]}
      focused witchfire: {range: 24, A: D6, BS: 3+, S: 6, AP: -2, D: D3, abilities: [devastating wounds, hazardous, psychic]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Prescience: 3d1c4f92c0, Gift of Chaos: 659878382c, (models): 67ff06febd, (options): 9dfb30ec3d, (attachments): 93ba40d47d}
