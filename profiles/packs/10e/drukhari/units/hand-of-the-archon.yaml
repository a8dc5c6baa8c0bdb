# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Hand of the Archon:
    faction: Drukhari
    points: 125
    keywords: [aeldari, drukhari, grenades, hand of the archon, infantry, kabal]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Kabalite Agents
      count: 9
      abilities: [invulnerable 6+]
      weapons: [Close combat weapon, Splinter rifle]
    - name: Kabalite Archsybarite
      abilities: [invulnerable 6+]
      weapons: [Splinter rifle, Close combat weapon]
    rules:
      Assassins' Poisons: ['lethal hits: non-weapon blast pistol/weapon blaster/weapon dark lance and if it is empowered', 'precision: non-weapon blast pistol/weapon blaster/weapon dark lance and if it is empowered']
      Archon's Will: ['invulnerable 5+: if it is on an objective']
    options:
    - model: [Kabalite Agents]
      replace: [Splinter rifle]
      with:
      - [Splinter pistol, Razorflail]
      up_to: 1
    - model: [Kabalite Agents]
      replace: [Splinter rifle]
      with:
      - [Pain sculptors]
      up_to: 1
    - model: [Kabalite Agents]
      replace: [Splinter rifle]
      with:
      - [Shardcarbine]
      up_to: 1
    - model: [Kabalite Agents]
      replace: [Splinter rifle]
      with:
      - [Stinger pistol]
      up_to: 1
    - model: [Kabalite Agents]
      replace: [Splinter rifle]
      with:
      - [Dark lance]
      - [Splinter cannon]
      up_to: 1
    - model: [Kabalite Agents]
      replace: [Splinter rifle]
      with:
      - [Blaster]
      - [Shredder]
      up_to: 1
    - model: [Kabalite Archsybarite]
      with:
      - {rules: {Phantasm Grenade Launcher: {source: wargear, unit: [gains keyword smoke]}}}
    - model: [Kabalite Archsybarite]
      replace: [Splinter rifle]
      with:
      - [Blast pistol]
      - [Splinter pistol]
    - model: [Kabalite Archsybarite]
      replace: [Close combat weapon]
      with:
      - [Power weapon]
    - model: [Kabalite Agents]
      replace: [Splinter rifle]
      with:
      - {weapons: [Splinter rifle], rules: {Stimm-needler: {source: wargear, unit: [first failed save does 0 damage]}}}
      up_to: 1
weapons:
  Blaster: {range: 18, A: 1, BS: 3+, S: 8, AP: -4, D: D6+1, abilities: [assault]}
  Blast pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -3, D: D3, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Dark lance: {range: 36, A: 1, BS: 4+, S: 12, AP: -3, D: D6+2, abilities: [heavy]}
  Pain sculptors: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1, abilities: [anti-infantry 4+, twin-linked]}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 3, AP: -2, D: 1, abilities: [anti-infantry 3+]}
  Razorflail: {range: melee, A: 4, WS: 3+, S: 4, AP: -2, D: 1}
  Shardcarbine: {range: 18, A: 3, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault]}
  Shredder: {range: 18, A: D6, S: 6, AP: 0, D: 1, abilities: [assault, torrent]}
  Splinter cannon: {range: 36, A: 3, BS: 4+, S: 3, AP: -1, D: 2, abilities: [anti-infantry 3+, heavy, sustained hits 1]}
  Splinter pistol: {range: 12, A: 1, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, pistol]}
  Splinter rifle: {range: 24, A: 2, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault]}
  Stinger pistol: {range: 12, A: 1, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 2+, pistol]}
pack:
  faction_keywords: [Drukhari]
  wargear:
    Stimm-needler: {rules: {Stimm-needler: [first failed save does 0 damage]}}
    Kabalite Icon: {}
    Phantasm Grenade Launcher: {rules: {Phantasm Grenade Launcher: [gains keyword smoke]}}
  digests: {Assassins’ Poisons: 6e3eabc3f8, Archon’s Will: 0ce79130f1, Archon’s Retinue: 6a9a8d0f30, Stimm-needler: a30de8f843, Kabalite Icon: d951ca1108, Phantasm Grenade Launcher: b5fb0ff291, (models): 01f1e0f5d7, (options): ae698b2971}
