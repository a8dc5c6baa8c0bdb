# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deathwatch Veterans:
    faction: Deathwatch
    points: 115
    keywords: [adeptus astartes, battleline, deathwatch, deathwatch veterans, explosives, imperium, infantry, kill team]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Deathwatch Veteran
      count: 4
      weapons: [Boltgun, Power weapon]
    - name: Watch Sergeant
      weapons: [Power weapon, Boltgun]
    rules:
      Death to the Alien: [reroll hits of 1, 'reroll hits: non-imperium/chaos']
    sizes:
    - {models: [4, 1], points: 115}
    - {models: [9, 1], points: 220}
    options:
    - model: [Watch Sergeant]
      replace: [Boltgun]
      with:
      - [Combi-weapon]
    - model: [Watch Sergeant]
      replace: [Power weapon]
      with:
      - [Xenophase blade]
    - model: [Deathwatch Veteran]
      replace: [Boltgun, Power weapon]
      with:
      - [Stalker-pattern boltgun, Knives and Fists]
      per: 5
    - model: [Deathwatch Veteran]
      replace: [Boltgun, Power weapon]
      with:
      - [Infernus heavy bolter, Knives and Fists]
      per: 5
    - model: [Deathwatch Veteran]
      replace: [Boltgun, Power weapon]
      with:
      - [Frag cannon, Knives and Fists]
      per: 5
    - model: [Deathwatch Veteran]
      replace: [Boltgun, Power weapon]
      with:
      - [Deathwatch shotgun, Knives and Fists]
      up_to: 2
      per: 5
    - model: [Deathwatch Veteran]
      replace: [Boltgun, Power weapon]
      with:
      - [Heavy Thunder Hammer]
      up_to: 2
      per: 5
    - model: [Deathwatch Veteran]
      replace: [Boltgun, Power weapon]
      with:
      - [Black Shield blades]
      up_to: 1
    - model: [Deathwatch Veteran]
      replace: [Boltgun, Power weapon]
      with:
      - {weapons: [Boltgun], rules: {Storm Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      - {weapons: [Power weapon], rules: {Storm Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      up_to: 2
      per: 5
weapons:
  Black Shield blades: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
  Boltgun: {range: 24, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 1]}
  Combi-weapon:
    modes:
      damnatus: {range: 12, A: 1, BS: 3+, S: 9, AP: -3, D: D3+2}
      infernus: {range: 12, A: 3, S: 4, AP: 0, D: 1, abilities: [blast 1, torrent]}
      purgatus: {range: 24, A: 2, BS: 3+, S: 7, AP: -2, D: 2, abilities: [melta 2]}
  Deathwatch shotgun: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 2, abilities: [assault]}
  Frag cannon: {range: 18, A: 2, BS: 3+, S: 7, AP: -2, D: 2, abilities: [blast 1, heavy, lethal hits, rapid fire 1]}
  Heavy Thunder Hammer: {range: melee, A: 3, WS: 4+, S: 10, AP: -2, D: 3, abilities: [devastating wounds]}
  Infernus heavy bolter:
    modes:
      bolt: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [heavy, rapid fire 2, sustained hits 1]}
      infernus: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 1, torrent]}
  Knives and Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 1}
  Stalker-pattern boltgun: {range: 24, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [heavy, precision]}
  Xenophase blade: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [invulnerable 4+]}}}
    Astartes Shield: {rules: {Astartes Shield: {bearer: [invulnerable 4+]}}}
    Close combat weapon: {weapons: [Knives and Fists]}
    Deathwatch thunder hammer: {weapons: [Heavy Thunder Hammer]}
