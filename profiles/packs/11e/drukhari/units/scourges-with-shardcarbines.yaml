# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Scourges with Shardcarbines:
    faction: Drukhari
    points: 75
    keywords: [aeldari, blades for hire, drukhari, fly, grenades, infantry, jump pack, scourges, scourges with shardcarbines]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Scourge
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Shardcarbine, Close combat weapon]
    - name: Solarite
      abilities: [invulnerable 5+]
      weapons: [Close combat weapon, Shardcarbine]
    rules:
      Murderous Crossfire:
        friendly: ['+1 ap: ranged and own unit drukhari and if the target is marked']
    options:
    - model: [Solarite]
      replace: [Shardcarbine]
      with:
      - [Power weapon, Splinter pistol]
      - [Power weapon, Blast pistol]
    - model: [Scourge]
      replace: [Shardcarbine]
      with:
      - [Blaster]
      - [Shredder]
      up_to: 1
      limits:
      - {of: [Blaster, Shredder], up_to: 1}
weapons:
  Blaster: {range: 18, A: 1, BS: 3+, S: 8, AP: -4, D: D6+1, abilities: [assault]}
  Blast pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -3, D: D3, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 3, AP: -2, D: 1, abilities: [anti-infantry 3+]}
  Shardcarbine: {range: 18, A: 3, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault]}
  Shredder: {range: 18, A: D6, S: 6, AP: 0, D: 1, abilities: [assault, torrent]}
  Splinter pistol: {range: 12, A: 1, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, pistol]}
pack:
  faction_keywords: [Drukhari]
  surcharges: {from_copy: 3, later: 10}
  digests: {Swooping Descent: c4042d26de, Murderous Crossfire: 6f56bbf459, (models): 7f61141905, (options): 22dcde10fa}
