# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Servitor Battleclade:
    faction: Adeptus Mechanicus
    points: 75
    keywords: [adeptus mechanicus, cult mechanicus, imperium, infantry, servitor battleclade]
    toughness: 4
    save: 4+
    models:
    - name: Combat Servitor
      count: 6
      wounds: 1
      leadership: 8+
      abilities: [invulnerable 6+]
      weapons: [Phosphor blaster, Servo-claw]
    - name: Gun Servitor
      wounds: 1
      leadership: 8+
      abilities: [invulnerable 6+]
      weapons: [Heavy arc rifle, Servo-claw]
    - name: Gun Servitor
      wounds: 1
      leadership: 8+
      abilities: [invulnerable 6+]
      weapons: [Heavy bolter, Servo-claw]
    - name: Servitor Underseer
      wounds: 2
      leadership: 7+
      keywords: [tech priest]
      abilities: [invulnerable 6+]
      weapons: [Mechanicus pistol, Dataspikes]
    options:
    - model: [Combat Servitor]
      replace: [Phosphor blaster]
      with:
      - [Meltagun]
      - [Incendine igniter]
      up_to: 4
      limits:
      - {of: [Incendine igniter], up_to: 3}
      - {of: [Meltagun], up_to: 1}
      - {of: [Incendine igniter], up_to: 1, per: 3}
weapons:
  Dataspikes: {range: melee, A: 4, WS: 4+, S: 4, AP: 0, D: 1}
  Heavy arc rifle: {range: 30, A: 1, BS: 4+, S: 8, AP: -2, D: 3, abilities: [anti-vehicle 4+, rapid fire 1]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [heavy, sustained hits 1]}
  Incendine igniter: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Mechanicus pistol: {range: 12, A: 1, BS: 4+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, pistol]}
  Meltagun: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Phosphor blaster: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [ignores cover, rapid fire 1]}
  Servo-claw: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Mechanicus]
  surcharges: {from_copy: 3, later: 10}
  digests: {Network Override: 1a643912a6, ATTACHED UNIT: 0c658988ac, (models): 8f5fe4a1c2, (options): 54cd2a0042}
