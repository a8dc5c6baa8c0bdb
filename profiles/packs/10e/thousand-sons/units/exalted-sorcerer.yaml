# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Exalted Sorcerer:
    faction: Thousand Sons
    points: 80
    keywords: [chaos, character, exalted sorcerer, grenades, infantry, psyker, thousand sons, tzeentch]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Astral Blast, Inferno bolt pistol, Force weapon]
    rules:
      Arcane Shield:
        leading: [invulnerable 4+]
      Rebind Rubricae (Rolls 2-5):
        leading: ['revive 1 model: if it rolls 2-5']
      Rebind Rubricae (Rolls 6):
        leading: ['revive 2 models: if it rolls 6']
    options:
    - with:
      - [Prosperine khopesh]
    can_lead: [Rubric Marines]
weapons:
  Astral Blast: {range: 18, A: D6, BS: 2+, S: 6, AP: -2, D: D3, abilities: [blast, devastating wounds, psychic]}
  Force weapon: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Inferno bolt pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Prosperine khopesh: {range: melee, A: 4, WS: 2+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Thousand Sons]
  digests: {Arcane Shield: 1a8fc3197c, Rebind Rubricae: b2478ac422, (models): '4997026282', (options): c639a687b8, (attachments): 3737b9bc1a}
