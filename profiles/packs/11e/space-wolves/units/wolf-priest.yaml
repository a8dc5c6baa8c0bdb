# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wolf Priest:
    faction: Space Wolves
    points: 75
    keywords: [adeptus astartes, character, imperium, infantry, space wolves, tacticus, wolf priest]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Absolvor bolt pistol, Crozius arcanum]
    rules:
      Litany of Hate:
        unit: ['lance: melee']
      Healing Balms:
        unit: [heal D3+1 wounds]
    can_lead: [Blood Claws, Grey Hunters, Wolf Guard Headtakers, Bladeguard Veteran Squad, Intercessor Squad, Assault Intercessor Squad]
weapons:
  Absolvor bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [pistol]}
  Crozius arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
