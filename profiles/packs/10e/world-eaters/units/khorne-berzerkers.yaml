# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Khorne Berzerkers:
    faction: World Eaters
    points: 180
    keywords: [battleline, berzerkers, chaos, grenades, infantry, khorne, khorne berzerkers, world eaters]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Khorne Berzerker
      count: 9
      weapons: [Bolt pistol, Chainblade]
    - name: Khorne Berzerker Champion
      weapons: [Bolt pistol, Chainblade]
    sizes:
    - {models: [9, 1], points: 180}
    - {models: [19, 1], points: 360}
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
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainblade: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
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
  digests: {Blood Surge: 69e48d6896, Icon of Khorne: 07941d1789, (models): b045de34de, (options): bc8be8092e}
