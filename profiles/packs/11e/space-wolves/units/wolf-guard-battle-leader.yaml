# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wolf Guard Battle Leader:
    faction: Space Wolves
    points: 80
    keywords: [adeptus astartes, character, imperium, infantry, space wolves, tacticus, wolf guard battle leader]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Master‑crafted power weapon, Plasma pistol]
    rules:
      Tempered Ferocity:
        unit: [sustained hits 1, 'reroll hits of 1: melee/within 6']
      Heroic Last Stand: [fight on death 2+]
    options:
    - replace: [Master‑crafted power weapon]
      with:
      - [Thunder hammer]
    - replace: [Plasma pistol]
      with:
      - {rules: {Storm Shield: {source: wargear, bearer: [+1 wounds]}}}
    can_lead: [Blood Claws, Grey Hunters, Wolf Guard Headtakers, Bladeguard Veteran Squad, Intercessor Squad, Assault Intercessor Squad]
weapons:
  Master‑crafted power weapon: {range: melee, A: 7, WS: 2+, S: 6, AP: -2, D: 2}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Thunder hammer: {range: melee, A: 5, WS: 3+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [+1 wounds]}}}
