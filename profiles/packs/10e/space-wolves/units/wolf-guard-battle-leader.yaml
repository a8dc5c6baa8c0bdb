# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wolf Guard Battle Leader:
    faction: Space Wolves
    points: 65
    keywords: [adeptus astartes, battle leader, character, imperium, infantry, space wolves, tacticus, wolf guard, wolf guard battle leader]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Master‑crafted power weapon]
    rules:
      Tempered Ferocity:
        leading: [sustained hits 1, 'reroll hits of 1: within 6']
      Heroic Last Stand: [fight on death 2+]
      Storm Shield:
        source: wargear
        bearer: [wounds 6]
    options:
    - replace: [Storm Shield]
      with:
      - [Master‑crafted bolt carbine]
      - [Master‑crafted heavy bolt pistol]
      - [Plasma pistol]
    - replace: [Master‑crafted power weapon]
      with:
      - [Thunder hammer]
    can_lead: [Blood Claws, Grey Hunters, Wolf Guard Headtakers]
weapons:
  Master‑crafted bolt carbine: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 2}
  Master‑crafted heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 2, abilities: [pistol]}
  Master‑crafted power weapon: {range: melee, A: 7, WS: 2+, S: 5, AP: -2, D: 2}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Thunder hammer: {range: melee, A: 5, WS: 3+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [wounds 6]}}}
  digests: {Tempered Ferocity: b73c222160, Heroic Last Stand: 54ee892fc2, Storm Shield: d9ef99f7e1, (models): 3fa8e68a13, (options): ffc0e93748, (attachments): ad7acc3c44}
