# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sorcerer:
    faction: Thousand Sons
    points: 100
    keywords: [chaos, character, grenades, infantry, psyker, sorcerer, thousand sons, tzeentch]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    models:
    - name: Thousand Sons Sorcerer
      abilities: [invulnerable 5+]
      weapons: [Pandaemonic Delusion, Inferno bolt pistol, Force weapon]
    rules:
      Empyric Guidance:
        leading: [lethal hits]
      Twisted Sorceries: ['+3 strength: psychic and if used', '+3 attacks: psychic and if used']
    options:
    - with:
      - [Prosperine khopesh]
    can_lead: [Rubric Marines]
weapons:
  Force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Inferno bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -2, D: 1, abilities: [pistol]}
  Pandaemonic Delusion: {range: 24, A: 6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [psychic, sustained hits 3]}
  Prosperine khopesh: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Thousand Sons]
  surcharges: {from_copy: 3, later: 10}
  digests: {Empyric Guidance: 9cd90a9e93, Twisted Sorceries: e76f0151f9, (models): f347fbbb7b, (options): 51a75a4e40, (attachments): 3737b9bc1a}
