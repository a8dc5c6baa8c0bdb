# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Decimus Kill Team:
    faction: Deathwatch
    points: 100
    keywords: [adeptus astartes, battleline, deathwatch, decimus kill team, gravis, grenades, imperium, infantry, kill team, tacticus]
    save: 3+
    leadership: 6+
    models:
    - name: Deathwatch Veteran
      toughness: 4
      wounds: 2
      weapons: [Deathwatch marksman bolt carbine, Special-issue bolt pistol, Close combat weapon]
    - name: Deathwatch Veteran
      count: 0
      toughness: 4
      wounds: 2
      weapons: [Special-issue bolt pistol, Xenophase blade]
    - name: Deathwatch Veteran
      toughness: 4
      wounds: 2
      weapons: [Stalker bolt rifle, Bolt pistol, Close combat weapon]
    - name: Deathwatch Veteran
      toughness: 4
      wounds: 2
      weapons: [Bolt pistol, Heavy thunder hammer]
    - name: Gravis Veteran
      toughness: 6
      wounds: 3
      weapons: [Infernus heavy bolter, Bolt pistol, Close combat weapon]
    - name: Kill Team Sergeant
      toughness: 4
      wounds: 2
      weapons: [Plasma pistol, Power weapon]
    rules:
      Death to the Alien: [reroll hits of 1, 'reroll hits: non-imperium/chaos']
    sizes:
    - {models: [1, 0, 1, 1, 1, 1], points: 100}
    - {models: [2, 1, 2, 2, 2, 1], points: 200}
    options:
    - model: [Deathwatch Veteran]
      replace: [Deathwatch marksman bolt carbine]
      with:
      - [Combat knife]
      per: 5
    - model: [Deathwatch Veteran]
      replace: [Stalker bolt rifle]
      with:
      - [Plasma incinerator]
      per: 5
    - model: [Deathwatch Veteran]
      replace: [Heavy thunder hammer]
      with:
      - {weapons: [Power weapon], rules: {Astartes shield: {source: wargear, bearer: [invulnerable 4+]}}}
      per: 5
    - model: [Gravis Veteran]
      replace: [Infernus heavy bolter]
      with:
      - [Frag cannon]
      - [Hellstorm bolt rifle, Astartes grenade launcher]
      per: 5
weapons:
  Astartes grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [lethal hits, pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Combat knife: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1, abilities: [precision]}
  Deathwatch marksman bolt carbine: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [heavy, lethal hits]}
  Frag cannon: {range: 18, A: D3, BS: 3+, S: 7, AP: -2, D: 2, abilities: [rapid fire D3, lethal hits, heavy, blast]}
  Heavy thunder hammer: {range: melee, A: 3, WS: 4+, S: 10, AP: -2, D: 3, abilities: [devastating wounds]}
  Hellstorm bolt rifle: {range: 30, A: 2, BS: 3+, S: 5, AP: -2, D: 2, abilities: [assault, heavy, lethal hits]}
  Infernus heavy bolter:
    modes:
      heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
      heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -2, D: 3, abilities: [sustained hits 1]}
  Plasma incinerator:
    modes:
      standard: {range: 24, A: 2, BS: 3+, S: 7, AP: -2, D: 1, abilities: [heavy, assault]}
      supercharge: {range: 24, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, heavy, assault]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2, abilities: [sustained hits 1]}
  Special-issue bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [lethal hits, pistol, precision]}
  Stalker bolt rifle: {range: 30, A: 2, BS: 3+, S: 5, AP: -2, D: 2, abilities: [heavy, lethal hits, precision]}
  Xenophase blade: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  wargear:
    Astartes shield: {rules: {Astartes shield: {bearer: [invulnerable 4+]}}}
  digests: {Death to the Alien: 414f2ba74b, Attached Unit: a08d46b933, Astartes shield: d7b3d403df, (models): 2d192ebcf0, (options): c33e7c9e9d}
