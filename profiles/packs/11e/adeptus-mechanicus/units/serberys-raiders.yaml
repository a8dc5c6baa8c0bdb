# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Serberys Raiders:
    faction: Adeptus Mechanicus
    points: 60
    keywords: [adeptus mechanicus, imperium, mounted, serberys raiders, skitarii]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Serberys Raider
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Galvanic carbine, Cavalry sabre and clawed limbs]
    - name: Serberys Raider Alpha
      abilities: [invulnerable 5+]
      weapons: [Mechanicus pistol, Galvanic carbine, Cavalry sabre and clawed limbs]
    sizes:
    - {models: [2, 1], points: 60}
    - {models: [5, 1], points: 105}
weapons:
  Cavalry sabre and clawed limbs: {range: melee, A: 4, WS: 4+, S: 4, AP: -1, D: 1}
  Galvanic carbine: {range: 18, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [devastating wounds]}
  Mechanicus pistol: {range: 12, A: 1, BS: 4+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, pistol]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  wargear:
    Enhanced data-tether: {}
  digests: {Tactica Obliqua: 75903b39fa, Enhanced data-tether: 707955e24d, (models): 8443bb9189, (options): c59ebdeabb}
