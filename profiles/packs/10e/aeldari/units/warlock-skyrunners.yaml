# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Warlock Skyrunners:
    faction: Aeldari
    points: 45
    keywords: [aeldari, asuryani, fly, mounted, psyker, warlock skyrunner conclave, warlock skyrunners, warlocks]
    toughness: 4
    save: 6+
    wounds: 3
    leadership: 6+
    models:
    - name: Warlock Skyrunner
      abilities: [invulnerable 4+]
      weapons: [Shuriken pistol, Destructor, Twin shuriken catapult, Witchblade]
    rules:
      Runes of Battle: [ignores cover]
      Psychic Communion:
        bearer: ['+1 attacks: weapon destructor and unit includes 2x warlock', '+1 strength: weapon destructor and unit includes 2x warlock', '+1 attacks: weapon destructor and unit includes 3x warlock', '+1 strength: weapon destructor and unit includes 3x warlock', '+1 attacks: weapon destructor and unit includes farseer/unit includes eldrad and non-unit includes 3x warlock', '+1 strength: weapon destructor and unit includes farseer/unit includes eldrad and non-unit includes 3x warlock']
      Psychic Communion (One more psyker):
        bearer: ['+1 attacks: weapon destructor and non-unit includes 2x warlock and if chosen', '+1 strength: weapon destructor and non-unit includes 2x warlock and if chosen', '+1 attacks: weapon destructor and unit includes 2x warlock and non-unit includes 3x warlock and non-unit includes farseer/unit includes eldrad and if chosen', '+1 strength: weapon destructor and unit includes 2x warlock and non-unit includes 3x warlock and non-unit includes farseer/unit includes eldrad and if chosen']
      Psychic Communion (Two more psykers):
        bearer: ['+1 attacks: weapon destructor and non-unit includes 2x warlock and if chosen', '+1 strength: weapon destructor and non-unit includes 2x warlock and if chosen', '+1 attacks: weapon destructor and unit includes 2x warlock and non-unit includes 3x warlock and non-unit includes farseer/unit includes eldrad and if chosen', '+1 strength: weapon destructor and unit includes 2x warlock and non-unit includes 3x warlock and non-unit includes farseer/unit includes eldrad and if chosen', '+1 attacks: weapon destructor and non-unit includes 2x warlock and non-unit includes farseer/unit includes eldrad and if chosen', '+1 strength: weapon destructor and non-unit includes 2x warlock and non-unit includes farseer/unit includes eldrad and if chosen']
    sizes:
    - {models: [1], points: 45}
    - {models: [2], points: 90}
    options:
    - replace: [Witchblade]
      with:
      - [Singing Spear]
    can_support: [Windriders]
weapons:
  Destructor: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [psychic, torrent]}
  Shuriken pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
  Singing Spear:
    modes:
      ranged: {range: 12, A: 1, BS: 3+, S: 9, AP: 0, D: 3, abilities: [assault, psychic]}
      melee: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 3, abilities: [psychic]}
  Twin shuriken catapult: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, twin-linked]}
  Witchblade: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 2, abilities: [anti-infantry 2+, psychic]}
pack:
  faction_keywords: [Asuryani]
  digests: {Runes of Battle: bda8a77de4, Psychic Communion: 6e2d4e6104, (models): 61ec34d9a1, (options): 7628171af6, (attachments): e991792919}
