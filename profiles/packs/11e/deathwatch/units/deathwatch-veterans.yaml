# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deathwatch Veterans:
    faction: Deathwatch
    points: 100
    keywords: [adeptus astartes, battleline, deathwatch, deathwatch veterans, grenades, imperium, infantry, kill team]
    toughness: 5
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
      replace: [Boltgun, Power weapon]
      with:
      - [Xenophase blade, Combi-weapon]
      - {weapons: [Combi-weapon], rules: {Astartes Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      - [Close combat weapon, Deathwatch shotgun]
      - [Black Shield blades]
      - [Close combat weapon, Frag cannon]
      - [Deathwatch thunder hammer]
      - [Close combat weapon, Infernus heavy bolter]
      - {weapons: [Xenophase blade], rules: {Astartes Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      - [Stalker-pattern boltgun, Close combat weapon]
      limits:
      - {of: [Infernus heavy bolter], up_to: 1, per: 5}
      - {of: [Frag cannon], up_to: 1, per: 5}
      - {of: [Astartes Shield], up_to: 2, per: 5}
      - {of: [Black Shield blades], up_to: 1}
      - {of: [Stalker-pattern boltgun], up_to: 1, per: 5}
      - {of: [Deathwatch shotgun], up_to: 2, per: 5}
      - {of: [Deathwatch thunder hammer], up_to: 2, per: 5}
    - model: [Watch Sergeant]
      replace: [Power weapon]
      with:
      - [Xenophase blade]
      - {rules: {Astartes Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      limits:
      - {of: [Astartes Shield], up_to: 2, per: 5}
    - model: [Watch Sergeant]
      replace: [Boltgun]
      with:
      - {rules: {Astartes Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      - [Combi-weapon]
      limits:
      - {of: [Astartes Shield], up_to: 2, per: 5}
    - model: [Deathwatch Veterans]
      replace: [Boltgun, Power weapon]
      with:
      - [Frag cannon, Close combat weapon]
      - [Close combat weapon, Infernus heavy bolter]
      - [Deathwatch shotgun, Close combat weapon]
      - [Black Shield blades]
      - [Deathwatch thunder hammer]
      - [Stalker-pattern boltgun, Close combat weapon]
      limits:
      - {of: [Infernus heavy bolter], up_to: 1, per: 5}
      - {of: [Frag cannon], up_to: 1, per: 5}
      - {of: [Black Shield blades], up_to: 1}
      - {of: [Stalker-pattern boltgun], up_to: 1, per: 5}
      - {of: [Deathwatch shotgun], up_to: 2, per: 5}
      - {of: [Deathwatch thunder hammer], up_to: 2, per: 5}
    - model: [Deathwatch Veterans]
      replace: [Power weapon]
      with:
      - {rules: {Astartes Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      limits:
      - {of: [Astartes Shield], up_to: 2, per: 5}
    - model: [Deathwatch Veterans]
      replace: [Boltgun]
      with:
      - {rules: {Astartes Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      limits:
      - {of: [Astartes Shield], up_to: 2, per: 5}
weapons:
  Black Shield blades: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
  Boltgun: {range: 24, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 1]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Combi-weapon:
    modes:
      damnatus: {range: 12, A: 1, BS: 3+, S: 9, AP: -3, D: D3+2}
      infernus: {range: 12, A: 3, S: 4, AP: 0, D: 1, abilities: [blast 1, torrent]}
      purgatus: {range: 24, A: 2, BS: 3+, S: 7, AP: -2, D: 2, abilities: [melta 2]}
  Deathwatch shotgun: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 2, abilities: [assault]}
  Deathwatch thunder hammer: {range: melee, A: 3, WS: 4+, S: 10, AP: -2, D: 3, abilities: [devastating wounds]}
  Frag cannon: {range: 18, A: 2, BS: 3+, S: 7, AP: -2, D: 2, abilities: [blast 1, heavy, lethal hits, rapid fire 1]}
  Infernus heavy bolter:
    modes:
      heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [heavy, rapid fire 2, sustained hits 1]}
      heavy flamer: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 1, torrent]}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 1}
  Stalker-pattern boltgun: {range: 24, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [heavy, precision]}
  Xenophase blade: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [invulnerable 4+]}}}
    Astartes Shield: {rules: {Astartes Shield: {bearer: [invulnerable 4+]}}}
    Knives and Fists: {weapons: [Close combat weapon]}
    Heavy Thunder Hammer: {weapons: [Deathwatch thunder hammer]}
