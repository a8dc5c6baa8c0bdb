# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Khorne Berzerkers:
    faction: World Eaters
    points: 170
    keywords: [battleline, berzerkers, chaos, grenades, infantry, khorne, khorne berzerkers, world eaters]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Khorne Berzerker
      count: 9
      weapons: [Bolt pistol, Chainblade]
    - name: Khorne Berzerker Champion
      weapons: [Bolt pistol, Chainblade]
    rules:
      Murderous Charge: ['+1 strength: melee and charged']
    sizes:
    - {models: [9, 1], points: 170}
    - {models: [19, 1], points: 330}
    options:
    - model: [Khorne Berzerker]
      replace: [Chainblade]
      with:
      - [Khornate eviscerator]
      per: 5
    - model: [Khorne Berzerker Champion]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
    - model: [Khorne Berzerker]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
      per: 5
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Chainblade: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Khornate eviscerator: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [World Eaters]
  aliases: [Khorne Berserkers]
  wargear:
    Icon of Khorne: {}
  digests: {Blood Surge: f02f46baf1, Icon of Khorne: 07941d1789, (models): b045de34de, (options): bc8be8092e}
