# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Warlock Conclave:
    faction: Aeldari
    points: 55
    keywords: [aeldari, asuryani, infantry, psyker, warlock conclave, warlocks]
    toughness: 3
    save: 6+
    wounds: 2
    leadership: 6+
    models:
    - name: Warlock
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Destructor, Shuriken pistol, Witchblade]
    rules:
      Protect: ['-1 to be wounded: led and own unit farseer']
      Psychic Communion:
        bearer: ['+1 attacks: weapon destructor and unit includes 2x warlock', '+1 strength: weapon destructor and unit includes 2x warlock', '+1 attacks: weapon destructor and unit includes 3x warlock', '+1 strength: weapon destructor and unit includes 3x warlock', '+1 attacks: weapon destructor and unit includes farseer/unit includes eldrad and non-unit includes 3x warlock', '+1 strength: weapon destructor and unit includes farseer/unit includes eldrad and non-unit includes 3x warlock']
      Psychic Communion (One more psyker):
        bearer: ['+1 attacks: weapon destructor and non-unit includes 2x warlock and if chosen', '+1 strength: weapon destructor and non-unit includes 2x warlock and if chosen', '+1 attacks: weapon destructor and unit includes 2x warlock and non-unit includes 3x warlock and non-unit includes farseer/unit includes eldrad and if chosen', '+1 strength: weapon destructor and unit includes 2x warlock and non-unit includes 3x warlock and non-unit includes farseer/unit includes eldrad and if chosen']
      Psychic Communion (Two more psykers):
        bearer: ['+1 attacks: weapon destructor and non-unit includes 2x warlock and if chosen', '+1 strength: weapon destructor and non-unit includes 2x warlock and if chosen', '+1 attacks: weapon destructor and unit includes 2x warlock and non-unit includes 3x warlock and non-unit includes farseer/unit includes eldrad and if chosen', '+1 strength: weapon destructor and unit includes 2x warlock and non-unit includes 3x warlock and non-unit includes farseer/unit includes eldrad and if chosen', '+1 attacks: weapon destructor and non-unit includes 2x warlock and non-unit includes farseer/unit includes eldrad and if chosen', '+1 strength: weapon destructor and non-unit includes 2x warlock and non-unit includes farseer/unit includes eldrad and if chosen']
    sizes:
    - {models: [2], points: 55}
    - {models: [4], points: 130}
    options:
    - replace: [Witchblade]
      with:
      - [Singing Spear]
    can_support: [Guardian Defenders, Storm Guardians]
    beside:
    - {keywords: [support weapon]}
weapons:
  Destructor: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [psychic, torrent]}
  Shuriken pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
  Singing Spear:
    modes:
      ranged: {range: 12, A: 1, BS: 3+, S: 9, AP: 0, D: 3, abilities: [assault, psychic]}
      melee: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 3, abilities: [psychic]}
  Witchblade: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 2, abilities: [anti-infantry 2+, psychic]}
pack:
  faction_keywords: [Asuryani]
  digests: {Protect: fe487bf0eb, Psychic Communion: 6e2d4e6104, (models): 1bff858452, (options): 9fb1107098, (attachments): 65307b6aea}
