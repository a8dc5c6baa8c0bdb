# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaplain with Jump Pack:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, chaplain, chaplain with jump pack, character, explosives, fly, imperium, infantry, jump pack, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Bolt pistol, Crozius Arcanum]
    rules:
      Litany of Hate:
        unit: ['lance: melee']
      Exhortation of Rage:
        unit: ['reroll wounds: melee and own half or less']
    options:
    - replace: [Bolt pistol]
      with:
      - [Absolvor Bolt Pistol]
      - [Grav-pistol]
      - [Plasma pistol]
      - [Storm bolter]
      - [Power fist]
      - [Inferno pistol]
      - [Hand flamer]
      - [Boltgun]
      - [Combi-weapon]
    can_lead: [Assault Intercessors with Jump Packs, Death Company Marines with Jump Packs, Talonstrike Kill Team, Vanguard Veteran Squad with Jump Packs]
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [pistol]}
  Boltgun: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Crozius Arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2, abilities: [cleave 1]}
  Grav-pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 2, abilities: [anti-vehicle 2+, pistol]}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Inferno pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [melta 2, pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 4, WS: 2+, S: 8, AP: -2, D: 2}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
