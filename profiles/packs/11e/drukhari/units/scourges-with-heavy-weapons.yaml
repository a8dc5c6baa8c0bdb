# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Scourges with Heavy Weapons:
    faction: Drukhari
    points: 110
    keywords: [aeldari, blades for hire, drukhari, fly, grenades, infantry, jump pack, scourges, scourges with heavy weapons]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Scourge
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Splinter cannon, Close combat weapon]
    - name: Solarite
      abilities: [invulnerable 5+]
      weapons: [Close combat weapon, Shardcarbine]
    rules:
      Winged Strike: ['reroll hits: ranged and if it is empowered']
    options:
    - model: [Solarite]
      replace: [Shardcarbine]
      with:
      - [Splinter pistol, Power weapon]
      - [Blast pistol, Power weapon]
    - model: [Scourge]
      replace: [Splinter cannon]
      with:
      - [Shredder]
      - [Heat lance]
      - {weapons: [Dark lance], points: 5}
      - [Blaster]
      - {weapons: [Haywire blaster], points: 5}
weapons:
  Blaster: {range: 18, A: 1, BS: 3+, S: 8, AP: -4, D: D6+1, abilities: [assault]}
  Blast pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -3, D: D3, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Dark lance: {range: 36, A: 1, BS: 4+, S: 12, AP: -3, D: D6+2, abilities: [heavy]}
  Haywire blaster: {range: 24, A: 2, BS: 4+, S: 3, AP: -1, D: 3, abilities: [anti-vehicle 4+, devastating wounds, heavy]}
  Heat lance: {range: 18, A: 1, BS: 4+, S: 14, AP: -4, D: D6, abilities: [assault, heavy, melta 3]}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 3, AP: -2, D: 1, abilities: [anti-infantry 3+]}
  Shardcarbine: {range: 18, A: 3, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault]}
  Shredder: {range: 18, A: D6, S: 6, AP: 0, D: 1, abilities: [assault, torrent]}
  Splinter cannon: {range: 36, A: 3, BS: 4+, S: 3, AP: -1, D: 2, abilities: [anti-infantry 3+, heavy, sustained hits 1]}
  Splinter pistol: {range: 12, A: 1, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, pistol]}
pack:
  faction_keywords: [Drukhari]
  surcharges: {from_copy: 3, later: 10}
  digests: {Winged Strike: b87f9d7255, Airborne Evasion: 5bf27213b7, (models): 60d336919e, (options): dfe8497377}
