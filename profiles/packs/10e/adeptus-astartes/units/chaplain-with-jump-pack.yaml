# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Chaplain with Jump Pack:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, chaplain, chaplain with jump pack, character, fly, imperium, infantry, jump pack]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Bolt pistol, Crozius arcanum]
    rules:
      Litany of Hate:
        leading: ['+1 to wound: melee']
      Exhortation of Rage:
        unit: ['D3 mortal wounds on 4-5 or 3 on 6 when fighting: melee']
    options:
    - replace: [Bolt pistol]
      with:
      - [Boltgun]
      - [Combi-weapon]
      - [Grav-pistol]
      - [Hand flamer]
      - [Inferno pistol]
      - [Plasma pistol]
      - [Storm bolter]
      - [Power fist]
    can_lead: [Assault Intercessors with Jump Packs, Vanguard Veteran Squad with Jump Packs, Death Company Marines with Jump Packs, Talonstrike Kill Team]
weapons:
  Boltgun: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Crozius arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2}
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
  digests: {Litany of Hate: ec43c4a054, Exhortation of Rage: 4e20193198, (models): c1b3f26035, (options): f587f56357, (attachments): c44cd7a359}
