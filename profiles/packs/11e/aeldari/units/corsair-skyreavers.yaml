# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Corsair Skyreavers:
    faction: Aeldari
    points: 75
    keywords: [aeldari, anhrathe, asuryani, corsair skyreavers, fly, grenades, infantry, jump pack, ynnari]
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Skyreaver
      count: 4
      weapons: [Corsair blade, Shuriken pistol]
    - name: Skyreaver Felarch
      weapons: [Shuriken pistol, Corsair blade]
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 140}
    options:
    - model: [Skyreaver]
      replace: [Shuriken pistol, Corsair blade]
      with:
      - [Blaster, Close combat weapon]
      - [Flamer, Close combat weapon]
      - [Fusion gun, Close combat weapon]
      - [Shredder, Close combat weapon]
      up_to: 2
      per: 5
      limits:
      - {of: [Blaster], up_to: 1, per: 5}
      - {of: [Flamer], up_to: 1, per: 5}
      - {of: [Fusion gun], up_to: 1, per: 5}
      - {of: [Shredder], up_to: 1, per: 5}
    - model: [Skyreaver Felarch]
      replace: [Shuriken pistol]
      with:
      - [Blast pistol]
      - [Neuro disruptor]
weapons:
  Blaster: {range: 18, A: 1, BS: 3+, S: 8, AP: -4, D: D6+1, abilities: [assault]}
  Blast pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -3, D: D3, abilities: [assault, pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 3, AP: 0, D: 1}
  Corsair blade: {range: melee, A: 3, WS: 3+, S: 4, AP: -2, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [assault, ignores cover, torrent]}
  Fusion gun: {range: 12, A: 1, BS: 3+, S: 8, AP: -4, D: D6, abilities: [assault, melta 2]}
  Neuro disruptor: {range: 12, A: 1, BS: 3+, S: 4, AP: -2, D: 1, abilities: [anti-infantry 2+, assault, pistol]}
  Shredder: {range: 18, A: D6, S: 6, AP: 0, D: 1, abilities: [assault, torrent]}
  Shuriken pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
pack:
  faction_keywords: [Asuryani]
  digests: {Raid and Run: 17bef552d7, (models): 5e0b154ef3, (options): 207a4c3e29}
