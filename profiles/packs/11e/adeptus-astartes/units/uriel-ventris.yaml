# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Uriel Ventris:
    faction: Ultramarines
    played_as: Captain
    points: 105
    keywords: [adeptus astartes, captain, character, epic hero, imperium, infantry, tacticus, ultramarines, uriel ventris]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Invictus, Sword of Idaeus]
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Intercessor Squad, Tactical Squad, Victrix Honour Guard, Sternguard Veteran Squad]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Invictus: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2}
  Sword of Idaeus: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
