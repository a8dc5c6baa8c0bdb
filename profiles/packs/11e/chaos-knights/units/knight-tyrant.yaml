# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Tyrant:
    faction: Chaos Knights
    points: 390
    keywords: [chaos, chaos knights, character, knight tyrant, titanic, towering, vehicle, walker]
    toughness: 12
    save: 3+
    wounds: 28
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [2x Twin daemonbreath meltagun, Twin Desecrator cannon, 2x Gheiststrike missile launcher, Ectoplasma decimator, Titanic feet, Brimstone volcano lance]
    rules:
      Deadly Demise D6+2: [deadly demise D6+2]
      Infernal Aegis:
        unit: ['in cover: own unit war dog']
        friendly: ['in cover: own unit war dog']
      Damaged: [damaged 10]
    options:
    - replace: [Gheiststrike missile launcher]
      with:
      - [Twin Desecrator cannon]
    - replace: [Brimstone volcano lance, Ectoplasma decimator]
      with:
      - [Warpshock harpoon, Darkflame cannon]
weapons:
  Brimstone volcano lance: {range: 60, A: D3, BS: 3+, S: 20, AP: -5, D: D6+8, abilities: [blast]}
  Darkflame cannon: {range: 18, A: 3D6, S: 8, AP: -1, D: 2, abilities: [ignores cover, torrent]}
  Ectoplasma decimator:
    modes:
      standard: {range: 36, A: D6+3, BS: 3+, S: 8, AP: -3, D: 2, abilities: [blast]}
      supercharge: {range: 36, A: D6+3, BS: 3+, S: 9, AP: -4, D: 3, abilities: [blast, hazardous]}
  Gheiststrike missile launcher: {range: 72, A: 1, BS: 3+, S: 12, AP: -6, D: D6+1, abilities: [anti-titanic 4+, devastating wounds]}
  Titanic feet: {range: melee, A: 4, WS: 4+, S: 8, AP: -1, D: 2}
  Twin daemonbreath meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2, twin-linked]}
  Twin Desecrator cannon: {range: 36, A: D6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [blast, twin-linked]}
  Warpshock harpoon: {range: 12, A: D3, BS: 3+, S: 24, AP: -6, D: 12, abilities: [blast, devastating wounds]}
pack:
  faction_keywords: [Chaos Knights]
  surcharges: {from_copy: 2, later: 20}
  digests: {Infernal Aegis: aa22136594, Bastion of Corruption: 56b44bc5b7, Damaged: f40e2fafac, (models): b3e714cb71, (options): 65981a0e98}
