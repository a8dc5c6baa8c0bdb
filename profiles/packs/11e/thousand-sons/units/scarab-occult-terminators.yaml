# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Scarab Occult Terminators:
    faction: Thousand Sons
    points: 200
    keywords: [chaos, infantry, rubricae, scarab occult, scarab occult terminators, terminator, thousand sons, tzeentch]
    toughness: 6
    save: 2+
    models:
    - name: Scarab Occult Terminator
      count: 4
      wounds: 3
      leadership: 7+
      abilities: [invulnerable 4+]
      weapons: [Inferno combi-bolter, Prosperine khopesh]
    - name: Scarab Occult Sorcerer
      wounds: 4
      leadership: 6+
      keywords: [psyker]
      abilities: [invulnerable 4+]
      weapons: [Inferno combi-bolter, Force weapon, Malefic Curse]
    rules:
      Rites of Coalescence: ['-1 to be wounded: own unit psyker']
    sizes:
    - {models: [4, 1], points: 200}
    - {models: [9, 1], points: 425}
    options:
    - model: [Scarab Occult Terminator]
      with:
      - [Hellfyre missile rack]
      per: 5
    - model: [Scarab Occult Terminator]
      replace: [Inferno combi-bolter]
      with:
      - [Soulreaper cannon]
      - [Heavy warpflamer]
      limits:
      - {of: [Heavy warpflamer, Soulreaper cannon], up_to: 1, per: 5}
      - {of: [Heavy warpflamer], up_to: 1, per: 5}
      - {of: [Soulreaper cannon], up_to: 1, per: 5}
    - model: [Scarab Occult Sorcerer]
      replace: [Inferno combi-bolter]
      with:
      - [Prosperine khopesh]
weapons:
  Force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Heavy warpflamer: {range: 12, A: D6, S: 5, AP: -2, D: 1, abilities: [ignores cover, torrent]}
  Hellfyre missile rack: {range: 36, A: 2, BS: 3+, S: 10, AP: -2, D: 3}
  Inferno combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -2, D: 1, abilities: [rapid fire 2]}
  Malefic Curse: {range: 24, A: 3, BS: 3+, S: 4, AP: -3, D: 1, abilities: [anti-infantry 4+, devastating wounds, psychic]}
  Prosperine khopesh: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 2}
  Soulreaper cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Thousand Sons]
  surcharges: {from_copy: 3, later: 40}
  digests: {Rites of Coalescence: dac1a07308, (models): 0f3aa1b8d9, (options): 196c04a98b}
