# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Adrax Agatone:
    faction: Salamanders
    points: 85
    keywords: [adeptus astartes, adrax agatone, captain, character, epic hero, imperium, infantry, salamanders, tacticus]
    toughness: 4
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Drakkis, Malleus Noctum]
    rules:
      Unto the Anvil:
        leading: ['reroll wounds: melee']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Drakkis: {range: 12, A: D6+3, S: 4, AP: -1, D: 1, abilities: [ignores cover, pistol, torrent]}
  Malleus Noctum: {range: melee, A: 5, WS: 2+, S: 10, AP: -2, D: 3}
pack:
  faction_keywords: [Adeptus Astartes, Salamanders]
  digests: {Unto the Anvil: 137ccfb60d, Lord of the Pyroclasts: 51e4dd8ef3, (models): 89c6fb7e5d, (options): 5a89dd10d3, (attachments): f12cac64c4}
