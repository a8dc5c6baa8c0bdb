# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Leman Russ Executioner:
    faction: Astra Militarum
    points: 150
    keywords: [astra militarum, frame, imperium, leman russ executioner, smoke, squadron, vehicle]
    toughness: 11
    save: 2+
    wounds: 13
    leadership: 7+
    weapons: [Executioner plasma cannon, Armoured tracks, Lascannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Gung-ho Executioners:
        bearer: ['+1 to hit: weapon executioner plasma cannon and enemy below half']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Hunter-killer missile]
    - with:
      - [Heavy stubber]
      - [Storm bolter]
    - with:
      - [2x Heavy bolter]
      - [2x Heavy flamer]
      - {weapons: [2x Multi-melta], points: 10}
      - {weapons: [2x Plasma cannon], points: 10}
    - replace: [Lascannon]
      with:
      - {weapons: [Heavy bolter], points: -5}
      - {weapons: [Heavy flamer], points: -5}
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 4+, S: 7, AP: 0, D: 1}
  Executioner plasma cannon:
    modes:
      standard: {range: 36, A: D6+3, BS: 4+, S: 7, AP: -2, D: 2, abilities: [blast]}
      supercharge: {range: 36, A: D6+3, BS: 4+, S: 8, AP: -3, D: 3, abilities: [blast, hazardous]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Hunter-killer missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
  Multi-melta: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Plasma cannon:
    modes:
      standard: {range: 36, A: D3, BS: 4+, S: 7, AP: -2, D: 1, abilities: [blast]}
      supercharge: {range: 36, A: D3, BS: 4+, S: 8, AP: -3, D: 2, abilities: [blast, hazardous]}
  Storm bolter: {range: 24, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 3, later: 15}
  digests: {Gung-ho Executioners: e1c7c53a14, Damaged: e89ea3e0d8, (models): 9c559aab88, (options): e040310014}
