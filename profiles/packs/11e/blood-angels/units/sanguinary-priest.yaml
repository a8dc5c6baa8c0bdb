# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sanguinary Priest:
    faction: Blood Angels
    points: 60
    keywords: [adeptus astartes, blood angels, character, explosives, imperium, infantry, sanguinary priest, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Absolvor bolt pistol, Chainsword]
    rules:
      Blood Chalice:
        unit: [+1 toughness]
      Narthecium:
        unit: [heal D3+1 wounds]
    can_support: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Desolation Squad, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Absolvor bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [pistol]}
  Chainsword: {range: melee, A: 5, WS: 3+, S: 5, AP: -1, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
