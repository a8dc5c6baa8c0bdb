# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Warlock:
    faction: Aeldari
    points: 40
    keywords: [aeldari, asuryani, character, infantry, psyker, warlock, ynnari]
    toughness: 3
    save: 6+
    wounds: 2
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Destructor, Witchblade, Shuriken pistol]
    rules:
      Runes of Fortune:
        unit: [-2 to be charged]
      Psychic Communion: ['+1 attacks: weapon destructor and unit includes 2x warlock', '+1 strength: weapon destructor and unit includes 2x warlock', '+1 attacks: weapon destructor and unit includes 3x warlock', '+1 strength: weapon destructor and unit includes 3x warlock', '+1 attacks: weapon destructor and unit includes farseer/unit includes eldrad and non-unit includes 3x warlock', '+1 strength: weapon destructor and unit includes farseer/unit includes eldrad and non-unit includes 3x warlock']
      Psychic Communion (One more psyker): ['+1 attacks: weapon destructor and non-unit includes 2x warlock and if chosen', '+1 strength: weapon destructor and non-unit includes 2x warlock and if chosen', '+1 attacks: weapon destructor and unit includes 2x warlock and non-unit includes 3x warlock and non-unit includes farseer/unit includes eldrad and if chosen', '+1 strength: weapon destructor and unit includes 2x warlock and non-unit includes 3x warlock and non-unit includes farseer/unit includes eldrad and if chosen']
      Psychic Communion (Two more psykers): ['+1 attacks: weapon destructor and non-unit includes 2x warlock and if chosen', '+1 strength: weapon destructor and non-unit includes 2x warlock and if chosen', '+1 attacks: weapon destructor and unit includes 2x warlock and non-unit includes 3x warlock and non-unit includes farseer/unit includes eldrad and if chosen', '+1 strength: weapon destructor and unit includes 2x warlock and non-unit includes 3x warlock and non-unit includes farseer/unit includes eldrad and if chosen', '+1 attacks: weapon destructor and non-unit includes 2x warlock and non-unit includes farseer/unit includes eldrad and if chosen', '+1 strength: weapon destructor and non-unit includes 2x warlock and non-unit includes farseer/unit includes eldrad and if chosen']
    options:
    - replace: [Witchblade]
      with:
      - [Singing Spear]
    can_support: [Guardian Defenders, Storm Guardians]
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
  digests: {Support: b78c777cb0, Runes of Fortune: b661b9eba0, Psychic Communion: eb47e5b568, (models): a79d26d908, (options): e366d024be, (attachments): 65307b6aea}
