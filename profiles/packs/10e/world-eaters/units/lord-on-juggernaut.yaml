# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lord on Juggernaut:
    faction: World Eaters
    points: 105
    keywords: [chaos, character, khorne, lord on juggernaut, mounted, world eaters]
    toughness: 6
    save: 3+
    wounds: 7
    leadership: 6+
    models:
    - name: World Eaters Lord on Juggernaut
      abilities: [invulnerable 4+]
      weapons: [Plasma pistol, Exalted chainblade, Bladed horn]
    can_lead: [Eightbound, Exalted Eightbound, Khorne Berzerkers]
weapons:
  Bladed horn: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 2, abilities: [extra attacks, lance]}
  Exalted chainblade: {range: melee, A: 7, WS: 2+, S: 6, AP: -1, D: 2}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [World Eaters]
  digests: {Aggressive Advance: 5433dff052, Crush All Who Stand Before Us: 59f1a742da, (models): a6211f5ee0, (options): 7630dc1986, (attachments): 63b42ba43b}
