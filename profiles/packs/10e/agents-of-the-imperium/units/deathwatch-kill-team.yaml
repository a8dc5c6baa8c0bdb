# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Deathwatch Kill Team:
    faction: Agents of the Imperium
    points: 100
    keywords: [agents of the imperium, battleline, deathwatch, deathwatch kill team, grenades, imperium, infantry, kill team, ordo xenos, retinue]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Deathwatch Veterans
      count: 4
      weapons: [Boltgun, Power weapon]
    - name: Watch Sergeant
      weapons: [Power weapon, Boltgun]
    rules:
      Death to the Alien: [reroll hits of 1, 'reroll hits: non-imperium/chaos']
    sizes:
    - {models: [4, 1], points: 100}
    - {models: [9, 1], points: 190}
    options:
    - model: [Watch Sergeant]
      replace: [Power weapon]
      with:
      - {rules: {Astartes shield: {source: wargear, bearer: [invulnerable 4+]}}}
      - [Xenophase blade]
      limits:
      - {of: [Astartes shield], up_to: 2, per: 5}
    - model: [Watch Sergeant]
      replace: [Boltgun, Power weapon]
      with:
      - [Close combat weapon, Frag cannon]
      - {weapons: [Xenophase blade], rules: {Astartes shield: {source: wargear, bearer: [invulnerable 4+]}}}
      - [Infernus heavy bolter, Close combat weapon]
      - [Stalker-pattern boltgun, Close combat weapon]
      - {weapons: [Combi-weapon], rules: {Astartes shield: {source: wargear, bearer: [invulnerable 4+]}}}
      - [Deathwatch thunder hammer]
      - [Deathwatch shotgun, Close combat weapon]
      - [Black Shield blades]
      - [Combi-weapon, Xenophase blade]
      limits:
      - {of: [Stalker-pattern boltgun], up_to: 1, per: 5}
      - {of: [Infernus heavy bolter], up_to: 1, per: 5}
      - {of: [Deathwatch thunder hammer], up_to: 2, per: 5}
      - {of: [Black Shield blades], up_to: 1}
      - {of: [Astartes shield], up_to: 2, per: 5}
      - {of: [Deathwatch shotgun], up_to: 2, per: 5}
      - {of: [Frag cannon], up_to: 1, per: 5}
    - model: [Watch Sergeant]
      replace: [Boltgun]
      with:
      - {rules: {Astartes shield: {source: wargear, bearer: [invulnerable 4+]}}}
      - [Combi-weapon]
      limits:
      - {of: [Astartes shield], up_to: 2, per: 5}
    - model: [Deathwatch Veterans]
      replace: [Boltgun, Power weapon]
      with:
      - [Black Shield blades]
      - [Close combat weapon, Infernus heavy bolter]
      - [Close combat weapon, Deathwatch shotgun]
      - [Stalker-pattern boltgun, Close combat weapon]
      - [Close combat weapon, Frag cannon]
      - [Deathwatch thunder hammer]
      limits:
      - {of: [Stalker-pattern boltgun], up_to: 1, per: 5}
      - {of: [Infernus heavy bolter], up_to: 1, per: 5}
      - {of: [Deathwatch thunder hammer], up_to: 2, per: 5}
      - {of: [Black Shield blades], up_to: 1}
      - {of: [Deathwatch shotgun], up_to: 2, per: 5}
      - {of: [Frag cannon], up_to: 1, per: 5}
    - model: [Deathwatch Veterans]
      replace: [Boltgun]
      with:
      - {rules: {Astartes shield: {source: wargear, bearer: [invulnerable 4+]}}}
      limits:
      - {of: [Astartes shield], up_to: 2, per: 5}
    - model: [Deathwatch Veterans]
      replace: [Power weapon]
      with:
      - {rules: {Astartes shield: {source: wargear, bearer: [invulnerable 4+]}}}
      limits:
      - {of: [Astartes shield], up_to: 2, per: 5}
weapons:
  Black Shield blades: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
  Boltgun: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Deathwatch shotgun: {range: 18, A: 2, BS: 3+, S: 4, AP: 0, D: 2, abilities: [assault]}
  Deathwatch thunder hammer: {range: melee, A: 3, WS: 4+, S: 10, AP: -2, D: 3, abilities: [devastating wounds]}
  Frag cannon: {range: 18, A: D3, BS: 4+, S: 7, AP: -1, D: 2, abilities: [blast, heavy, rapid fire D3]}
  Infernus heavy bolter:
    modes:
      heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [heavy, sustained hits 1]}
      heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 1}
  Stalker-pattern boltgun: {range: 24, A: 1, BS: 3+, S: 4, AP: -1, D: 2, abilities: [heavy, precision]}
  Xenophase blade: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Astartes shield: {rules: {Astartes shield: {bearer: [invulnerable 4+]}}}
  digests: {Death to the Alien: 414f2ba74b, Astartes shield: d7b3d403df, (models): 5f3a4c15e7, (options): 348b3f5476}
