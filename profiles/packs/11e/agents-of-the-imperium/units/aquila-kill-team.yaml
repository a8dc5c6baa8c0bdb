# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Aquila Kill Team:
    faction: Agents of the Imperium
    points: 110
    keywords: [agents of the imperium, aquila kill team, battleline, explosives, imperium, infantry, kill team, ordo xenos, retinue]
    save: 3+
    leadership: 6+
    models:
    - name: Deathwatch Veteran with Marksman Bolt Carbine
      toughness: 5
      wounds: 2
      keywords: [tacticus]
      weapons: [Deathwatch marksman bolt carbine, Knives and Fists, Special-issue bolt pistol]
    - name: Deathwatch Veteran with Xenophase Blade
      count: 0
      toughness: 5
      wounds: 2
      keywords: [tacticus]
      weapons: [Special-issue bolt pistol, Xenophase blade]
    - name: Deathwatch Veteran with Stalker Bolt Rifle
      toughness: 5
      wounds: 2
      keywords: [tacticus]
      weapons: [Bolt pistol, Knives and Fists, Stalker bolt rifle]
    - name: Deathwatch Veteran with Heavy Thunder Hammer
      toughness: 5
      wounds: 2
      keywords: [tacticus]
      weapons: [Bolt pistol, Heavy thunder hammer]
    - name: Gravis Veteran
      toughness: 6
      wounds: 3
      keywords: [gravis]
      weapons: [Infernus heavy bolter, Bolt pistol, Knives and Fists]
    - name: Kill Team Sergeant
      toughness: 5
      wounds: 2
      keywords: [tacticus]
      weapons: [Plasma pistol, Power weapon]
    rules:
      Death to the Alien: [reroll hits of 1, 'reroll hits: non-imperium/chaos']
      Kill Team: [commonest toughness]
    sizes:
    - {models: [1, 0, 1, 1, 1, 1], points: 110}
    - {models: [2, 1, 2, 2, 2, 1], points: 210}
    options:
    - model: [Gravis Veteran]
      replace: [Infernus heavy bolter]
      with:
      - [Frag cannon]
      - [Hellstorm bolt rifle, Astartes grenade launcher]
      per: 5
    - model: [Deathwatch Veteran with Stalker Bolt Rifle]
      replace: [Stalker bolt rifle]
      with:
      - [Plasma incinerator]
      per: 5
    - model: [Deathwatch Veteran with Heavy Thunder Hammer]
      replace: [Heavy thunder hammer]
      with:
      - {weapons: [Power weapon], rules: {Storm Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      per: 5
weapons:
  Astartes grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 10, AP: -2, D: 3, abilities: [rapid fire 1]}
      frag: {range: 24, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Deathwatch marksman bolt carbine: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [heavy, lethal hits]}
  Frag cannon: {range: 18, A: 2, BS: 3+, S: 7, AP: -2, D: 2, abilities: [blast, heavy, lethal hits, rapid fire 1]}
  Heavy thunder hammer: {range: melee, A: 3, WS: 4+, S: 10, AP: -2, D: 3, abilities: [devastating wounds]}
  Hellstorm bolt rifle: {range: 30, A: 2, BS: 3+, S: 5, AP: -2, D: 2, abilities: [assault, heavy, lethal hits]}
  Infernus heavy bolter:
    modes:
      bolt: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [heavy, rapid fire 2, sustained hits 1]}
      infernus: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 1, torrent]}
  Knives and Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Plasma incinerator:
    modes:
      standard: {range: 24, A: 2, BS: 3+, S: 7, AP: -2, D: 2, abilities: [assault, rapid fire 1]}
      supercharge: {range: 24, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [assault, hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [sustained hits 1]}
  Special-issue bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits, pistol, precision]}
  Stalker bolt rifle: {range: 30, A: 2, BS: 3+, S: 5, AP: -2, D: 2, abilities: [heavy, lethal hits, precision]}
  Xenophase blade: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [invulnerable 4+]}}}
    Astartes shield: {}
    Close combat weapon: {weapons: [Knives and Fists]}
  digests: {Attached Unit: 4be304f841}
