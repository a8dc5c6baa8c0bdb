# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wolf Scouts:
    faction: Space Wolves
    points: 105
    keywords: [adeptus astartes, grenades, imperium, infantry, phobos, smoke, space wolves, wolf scouts]
    toughness: 4
    models:
    - name: Wolf Scout
      count: 4
      save: 3+
      wounds: 2
      leadership: 6+
      weapons: [Plasma pistol, Combat blade]
    - name: Hunting Wolf
      save: 6+
      wounds: 1
      leadership: 8+
      weapons: [Teeth and claws]
    - name: Wolf Scout Pack Leader
      save: 3+
      wounds: 2
      leadership: 6+
      weapons: [Plasma pistol, Power weapon]
    rules:
      Deadly Stalkers: ['+1 to wound: if the target is isolated']
    sizes:
    - {models: [4, 1, 1], points: 105}
    - {models: [9, 2, 1], points: 210}
    options:
    - model: [Wolf Scout]
      replace: [Plasma pistol]
      with:
      - [Instigator bolt carbine]
      per: 12
    - model: [Wolf Scout]
      replace: [Plasma pistol, Combat blade]
      with:
      - [Bolt pistol, Thunderclap, Runic stave]
      up_to: 1
    - model: [Wolf Scout]
      replace: [Plasma pistol]
      with:
      - [Plasma gun]
      up_to: 1
    - model: [Wolf Scout]
      replace: [Plasma pistol]
      with:
      - {weapons: [Plasma pistol], rules: {Haywire Mine: {source: wargear, unit: ['D3 mortal wounds on 2+: within 3 and non-vehicle and if used', '2D3 mortal wounds on 2+: within 3 and vehicle and if used']}}}
      up_to: 1
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Combat blade: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Instigator bolt carbine: {range: 24, A: 1, BS: 3+, S: 4, AP: -2, D: 2, abilities: [precision]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Runic stave: {range: melee, A: 3, WS: 3+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Teeth and claws: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1}
  Thunderclap: {range: 12, A: D3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [psychic, blast]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Haywire Mine: {rules: {Haywire Mine: ['D3 mortal wounds on 2+: within 3 and non-vehicle and if used', '2D3 mortal wounds on 2+: within 3 and vehicle and if used']}}
  digests: {Deadly Stalkers: fa9c0bec49, Hunting Hounds: 30616e1fe4, Haywire Mine: 58d4dea08c, (models): b8cf4ecc86, (options): 966da6a8d1}
