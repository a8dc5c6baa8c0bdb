# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Uriel Ventris:
    faction: Ultramarines
    points: 95
    keywords: [adeptus astartes, captain, character, epic hero, imperium, infantry, tacticus, ultramarines, uriel ventris]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Invictus, Sword of Idaeus]
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Invictus: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2}
  Sword of Idaeus: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
  digests: {Unorthodox Strategist: 1d5e1cd74c, Master of the Fleet: e69e70d5a8, (models): 9da57ffc04, (options): 1f4030e0fc, (attachments): ce6aa8d5d1}
