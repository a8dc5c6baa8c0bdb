# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Leman Russ Commander:
    faction: Astra Militarum
    points: 235
    keywords: [astra militarum, character, imperium, leman russ commander, officer, smoke, squadron, vehicle]
    toughness: 11
    save: 2+
    wounds: 13
    leadership: 7+
    weapons: [Armoured tracks, Leman Russ battle cannon, Lascannon]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Damaged: [damaged 4]
      Death Befitting An Officer: [shoot on death 2+, unhurt on death]
    options:
    - with:
      - [Hunter-killer missile]
    - with:
      - [Heavy stubber]
      - [Storm bolter]
    - with:
      - [2x Heavy bolter]
      - [2x Heavy flamer]
      - [2x Multi-melta]
      - [2x Plasma cannon]
    - replace: [Lascannon]
      with:
      - [Heavy bolter]
      - [Heavy flamer]
    - replace: [Leman Russ battle cannon]
      with:
      - [Demolisher battle cannon]
      - [Eradicator nova cannon]
      - [Executioner plasma cannon]
      - [Exterminator autocannon]
      - [Punisher gatling cannon]
      - [Vanquisher battle cannon]
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 4+, S: 7, AP: 0, D: 1}
  Demolisher battle cannon: {range: 24, A: D6+1, BS: 4+, S: 14, AP: -3, D: D6, abilities: [blast]}
  Eradicator nova cannon: {range: 36, A: D3+6, BS: 4+, S: 7, AP: -1, D: 2, abilities: [blast, ignores cover]}
  Executioner plasma cannon:
    modes:
      standard: {range: 36, A: D6+3, BS: 4+, S: 7, AP: -2, D: 2, abilities: [blast]}
      supercharge: {range: 36, A: D6+3, BS: 4+, S: 8, AP: -3, D: 3, abilities: [blast, hazardous]}
  Exterminator autocannon: {range: 48, A: 4, BS: 4+, S: 9, AP: -1, D: 3, abilities: [rapid fire 4, twin-linked]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Hunter-killer missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
  Leman Russ battle cannon: {range: 48, A: D6+3, BS: 4+, S: 10, AP: -1, D: 3, abilities: [blast]}
  Multi-melta: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Plasma cannon:
    modes:
      standard: {range: 36, A: D3, BS: 4+, S: 7, AP: -2, D: 1, abilities: [blast]}
      supercharge: {range: 36, A: D3, BS: 4+, S: 8, AP: -3, D: 2, abilities: [blast, hazardous]}
  Punisher gatling cannon: {range: 24, A: 20, BS: 4+, S: 6, AP: 0, D: 1}
  Storm bolter: {range: 24, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Vanquisher battle cannon: {range: 72, A: 1, BS: 4+, S: 18, AP: -4, D: D6+6, abilities: [heavy]}
pack:
  faction_keywords: [Astra Militarum]
  digests: {Vox-net: 4c8bcfb3d8, Death Befitting An Officer: a81ca0f3b0, Orders: 99c9d24703, One Shot: b4fcb74464, Damaged: e89ea3e0d8, (models): a1a1ed94ba, (options): c23a51c592}
