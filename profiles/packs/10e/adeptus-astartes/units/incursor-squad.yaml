# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Incursor Squad:
    faction: Adeptus Astartes
    points: 80
    keywords: [adeptus astartes, grenades, imperium, incursor squad, infantry, phobos, smoke]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Incursor
      count: 4
      weapons: [Bolt pistol, Occulus bolt carbine, Paired combat blades]
    - name: Incursor Sergeant
      weapons: [Bolt pistol, Occulus bolt carbine, Paired combat blades]
    rules:
      Multi-spectrum Array:
        friendly: ['+1 to hit: ranged and own unit adeptus astartes and if the target is marked']
    sizes:
    - {models: [4, 1], points: 80}
    - {models: [9, 1], points: 160}
    options:
    - model: [Incursor]
      with:
      - {rules: {Haywire Mine: {source: wargear, unit: ['D3 mortal wounds on 2+: within 3 and non-vehicle and if used', '2D3 mortal wounds on 2+: within 3 and vehicle and if used']}}}
      up_to: 1
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Occulus bolt carbine: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [assault, ignores cover]}
  Paired combat blades: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Haywire Mine: {rules: {Haywire Mine: ['D3 mortal wounds on 2+: within 3 and non-vehicle and if used', '2D3 mortal wounds on 2+: within 3 and vehicle and if used']}}
  digests: {Multi-spectrum Array: 1dbc576e28, Haywire Mine: 58d4dea08c, (models): 5463a5c72a, (options): f92c3ba883}
