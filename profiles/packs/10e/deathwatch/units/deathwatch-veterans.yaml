# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Deathwatch Veterans:
    faction: Deathwatch
    points: 100
    keywords: [adeptus astartes, battleline, deathwatch, deathwatch veterans, grenades, imperium, infantry, kill team]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Deathwatch Veterans
      count: 4
      weapons: [Boltgun, Power weapon]
    - name: Watch Sergeant
      weapons: [Boltgun, Power weapon]
    rules:
      Death to the Alien: [reroll hits of 1, 'reroll hits: non-imperium/chaos']
    sizes:
    - {models: [4, 1], points: 100}
    - {models: [9, 1], points: 190}
    options:
    - model: [Watch Sergeant]
      replace: [Boltgun]
      with:
      - [Combi-weapon]
    - model: [Watch Sergeant]
      replace: [Power weapon]
      with:
      - [Xenophase blade]
    - replace: [Boltgun, Power weapon]
      with:
      - [Black Shield blades]
      up_to: 1
    - replace: [Boltgun, Power weapon]
      with:
      - [Infernus heavy bolter, Close combat weapon]
      per: 5
    - replace: [Boltgun, Power weapon]
      with:
      - [Frag cannon, Close combat weapon]
      per: 5
    - replace: [Boltgun, Power weapon]
      with:
      - [Deathwatch shotgun, Close combat weapon]
      up_to: 2
      per: 5
    - replace: [Boltgun, Power weapon]
      with:
      - [Stalker-pattern boltgun, Close combat weapon]
      per: 5
    - replace: [Boltgun, Power weapon]
      with:
      - [Deathwatch thunder hammer]
      up_to: 2
      per: 5
    - replace: [Boltgun, Power weapon]
      with:
      - {weapons: [Boltgun], rules: {Astartes shield: {source: wargear, bearer: [invulnerable 4+]}}}
      - {weapons: [Power weapon], rules: {Astartes shield: {source: wargear, bearer: [invulnerable 4+]}}}
      up_to: 2
      per: 5
weapons:
  Black Shield blades: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
  Boltgun: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: -1, D: 1, abilities: [rapid fire 1, devastating wounds, anti-infantry 4+]}
  Deathwatch shotgun: {range: 18, A: 2, BS: 3+, S: 4, AP: 0, D: 2, abilities: [assault]}
  Deathwatch thunder hammer: {range: melee, A: 3, WS: 4+, S: 10, AP: -2, D: 3, abilities: [devastating wounds]}
  Frag cannon: {range: 18, A: D3, BS: 4+, S: 7, AP: -1, D: 2, abilities: [rapid fire D3, heavy, blast]}
  Infernus heavy bolter:
    modes:
      heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, heavy]}
      heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 1}
  Stalker-pattern boltgun: {range: 24, A: 1, BS: 3+, S: 4, AP: -1, D: 2, abilities: [heavy, precision]}
  Xenophase blade: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  wargear:
    Astartes shield: {rules: {Astartes shield: {bearer: [invulnerable 4+]}}}
  digests: {Death to the Alien: 414f2ba74b, Attached Unit: 979217c001, Astartes shield: d7b3d403df, (models): 5f3a4c15e7, (options): 348b3f5476}
