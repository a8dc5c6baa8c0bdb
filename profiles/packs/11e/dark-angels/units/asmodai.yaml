# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Asmodai:
    faction: Dark Angels
    points: 80
    keywords: [adeptus astartes, asmodai, chaplain, character, dark angels, deathwing, epic hero, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Heavy bolt pistol, Crozius arcanum and power weapon]
    rules:
      Exemplar of Hate:
        unit: ['reroll hits: melee']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Hellblaster Squad, Infernus Squad, Inner Circle Companions, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Crozius arcanum and power weapon:
    modes:
      strike: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2, abilities: [precision]}
      sweep: {range: melee, A: 8, WS: 2+, S: 5, AP: -2, D: 1, abilities: [cleave 1]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
