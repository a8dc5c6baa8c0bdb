# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Corvus Blackstar:
    faction: Agents of the Imperium
    points: 180
    keywords: [agents of the imperium, aircraft, corvus blackstar, deathwatch, fly, imperium, ordo xenos, retinue, transport, vehicle]
    toughness: 10
    save: 3+
    wounds: 14
    leadership: 6+
    weapons: [2x Blackstar rocket launcher, Armoured hull, Twin assault cannon]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Stealth:
        bearer: [stealth]
      Blackstar Cluster Launcher: ['6x 1 mortal wound on 5+: if used']
      Damaged:
        bearer: [damaged 5]
      Hover: [can hover]
    options:
    - with:
      - {rules: {Auspex Array: {source: wargear, bearer: ['ignores cover: ranged']}}}
      - {rules: {Infernum Halo-launcher: {source: wargear, bearer: [gains keyword smoke]}}}
    - replace: [Twin assault cannon]
      with:
      - [Twin lascannon]
    - replace: [Blackstar rocket launcher, Blackstar rocket launcher]
      with:
      - [2x Stormstrike missile launcher]
    - with:
      - [Hurricane bolter]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Blackstar rocket launcher: {range: 30, A: D6+1, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Hurricane bolter: {range: 24, A: 6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 6, twin-linked]}
  Stormstrike missile launcher: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: 3}
  Twin assault cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Auspex Array: {rules: {Auspex Array: {bearer: ['ignores cover: ranged']}}}
    Infernum Halo-launcher: {rules: {Infernum Halo-launcher: {bearer: [gains keyword smoke]}}}
  digests: {Blackstar Cluster Launcher: 6e42e6cb59, Auspex Array: 6d3baecc98, Infernum Halo-launcher: 71c553faf2, Damaged: bd4c4f4b01, (models): cec47f6fed, (options): 0b9bf06830}
