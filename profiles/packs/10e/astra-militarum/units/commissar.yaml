# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Commissar:
    faction: Astra Militarum
    points: 30
    keywords: [astra militarum, character, commissar, imperium, infantry, officer]
    toughness: 3
    save: 5+
    wounds: 3
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Bolt pistol, Chainsword]
    options:
    - replace: [Bolt pistol]
      with:
      - [Plasma pistol]
    - replace: [Chainsword]
      with:
      - [Power weapon]
    can_lead: [Cadian Shock Troops, Catachan Jungle Fighters, Death Korps of Krieg, Kasrkin, Krieg Combat Engineers, Tempestus Scions]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 4, WS: 3+, S: 3, AP: 0, D: 1}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  digests: {Summary Execution: 630a6b1445, Political Overwatch: 0e218e6929, Orders: 884eab8af5, (models): c97ffb90dc, (options): a58c90fa6b, (attachments): d023eda2d9}
