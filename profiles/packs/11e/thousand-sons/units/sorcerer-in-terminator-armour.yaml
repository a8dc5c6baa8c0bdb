# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sorcerer in Terminator Armour:
    faction: Thousand Sons
    points: 110
    keywords: [chaos, character, infantry, psyker, sorcerer, sorcerer in terminator armour, terminator, thousand sons, tzeentch]
    toughness: 6
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Inferno combi-bolter, Force weapon, Gaze of Hate]
    rules:
      Empyric Guidance:
        leading: [lethal hits]
      Marked by Fate:
        unit: ['+1 to hit: ranged and if the target is marked']
    options:
    - replace: [Inferno combi-bolter]
      with:
      - [Inferno combi-weapon]
    can_lead: [Scarab Occult Terminators]
weapons:
  Force weapon: {range: melee, A: 5, WS: 3+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Gaze of Hate: {range: 18, A: 3, BS: 3+, S: 4, AP: -3, D: 2, abilities: [anti-monster 4+, anti-vehicle 4+, devastating wounds, psychic]}
  Inferno combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -2, D: 1, abilities: [rapid fire 2]}
  Inferno combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -2, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
pack:
  faction_keywords: [Thousand Sons]
  wargear:
    Chaos familiar: {}
  surcharges: {from_copy: 3, later: 10}
  digests: {Empyric Guidance: 9cd90a9e93, Marked by Fate: e0e2510063, (models): 4f83ac132e, (options): 026cd39dba, (attachments): 20384ff39f}
