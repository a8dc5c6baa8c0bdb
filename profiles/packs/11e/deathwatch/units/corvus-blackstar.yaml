# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Corvus Blackstar:
    faction: Deathwatch
    points: 180
    keywords: [adeptus astartes, corvus blackstar, deathwatch, fly, imperium, smoke, transport, vehicle]
    toughness: 10
    save: 3+
    wounds: 14
    leadership: 6+
    weapons: [Twin assault cannon, 2x Blackstar rocket launcher, Armoured hull]
    rules:
      Damaged:
        bearer: [damaged 5]
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Stealth:
        bearer: [stealth]
      Blackstar Cluster Launcher: ['6x 1 mortal wound on 4+: if used']
      Auspex Array:
        source: wargear
        bearer: ['ignores cover: ranged']
    options:
    - with:
      - [Hurricane bolter]
    - replace: [Blackstar rocket launcher, Blackstar rocket launcher]
      with:
      - [2x Stormstrike missile launcher]
    - replace: [Twin assault cannon]
      with:
      - [Twin lascannon]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Blackstar rocket launcher: {range: 30, A: 4, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast 1]}
  Hurricane bolter: {range: 24, A: 6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 6, twin-linked]}
  Stormstrike missile launcher: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: 3}
  Twin assault cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D3+3, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  wargear:
    Auspex Array: {rules: {Auspex Array: {bearer: ['ignores cover: ranged']}}}
    Infernum halo-launcher: {}
