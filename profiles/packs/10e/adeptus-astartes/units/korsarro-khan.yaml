# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kor’sarro Khan:
    faction: White Scars
    points: 60
    keywords: [adeptus astartes, captain, character, epic hero, imperium, infantry, kor'sarro khan, tacticus, white scars]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Moonfang]
    rules:
      For the Khan!:
        leading: ['assault: ranged', 'lance: melee']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Moonfang: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2, abilities: [precision, devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, White Scars]
  digests: {For the Khan!: 905433e8f0, Trophy Taker: 988cd36a93, Inspiring Commander: 81b4cc12b5, (models): 479e3d238e, (options): 20cd642f40, (attachments): ce6aa8d5d1}
