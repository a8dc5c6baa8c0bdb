# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Imperial Navy Breachers:
    faction: Agents of the Imperium
    points: 90
    keywords: [agents of the imperium, battleline, grenades, imperial navy breachers, imperium, infantry, retinue, smoke, voidfarers]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Navis Armsman
      count: 7
      weapons: [Navis shotgun, Close combat weapon]
    - name: Navis Armsman
      weapons: [Navis heavy shotgun, Close combat weapon]
      rules:
        Endurant Shield:
          source: wargear
          bearer: [invulnerable 4+]
    - name: Navis Armsman
      weapons: [Navis las-volley, Close combat weapon]
    - name: Navis Sergeant-at-Arms
      weapons: [Navis shotgun, Close combat weapon]
    rules:
      Breaching Team: [reroll wounds of 1, 'reroll wounds: if the target is on an objective']
      CAT Unit: ['ignores cover: ranged and if used']
    options:
    - model: [Navis Armsman]
      with:
      - [Demolition charge]
      up_to: 1
    - model: [Navis Armsman]
      replace: [Navis shotgun]
      with:
      - [Autopistol, Chainfist]
      up_to: 1
    - model: [Navis Armsman]
      replace: [Navis shotgun]
      with:
      - [Autopistol, Power weapon]
      up_to: 1
    - model: [Navis Armsman]
      replace: [Navis las-volley]
      with:
      - [Meltagun]
      - [Plasma gun]
      up_to: 1
    - model: [Navis Sergeant-at-Arms]
      replace: [Navis shotgun]
      with:
      - [Autopistol, Chainsword]
      - [Bolt pistol, Power weapon]
weapons:
  Autopistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainfist: {range: melee, A: 1, WS: 5+, S: 6, AP: -2, D: 2, abilities: [anti-vehicle 3+]}
  Chainsword: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Demolition charge: {range: 6, A: D6, BS: 5+, S: 9, AP: -2, D: 2, abilities: [assault, blast, hazardous, one shot]}
  Meltagun: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Navis heavy shotgun: {range: 12, A: 4, BS: 4+, S: 4, AP: 0, D: 1, abilities: [assault]}
  Navis las-volley: {range: 18, A: 4, BS: 4+, S: 6, AP: 0, D: 1}
  Navis shotgun: {range: 12, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [assault]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 4+, S: 7, AP: -1, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 4+, S: 8, AP: -2, D: 2, abilities: [hazardous, rapid fire 1]}
  Power weapon: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Endurant Shield: {rules: {Endurant Shield: {bearer: [invulnerable 4+]}}}
  digests: {Breaching Team: 9f96348925, Gheistskull: c553459dd3, CAT Unit: c75970c6b5, Endurant Shield: d7b3d403df, One Shot: b4fcb74464, (models): c8732f89aa, (options): 7792f27fe4}
