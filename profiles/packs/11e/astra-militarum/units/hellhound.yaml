# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hellhound:
    faction: Astra Militarum
    points: 115
    keywords: [astra militarum, frame, hellhound, imperium, smoke, squadron, vehicle]
    toughness: 10
    save: 2+
    wounds: 11
    leadership: 7+
    weapons: [Heavy flamer, Inferno cannon, Armoured tracks]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Flush Them Out:
        friendly: ['ignores cover: if the target is marked']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Inferno cannon]
      with:
      - [Melta cannon]
      - [Chem cannon]
    - with:
      - [Hunter-killer missile]
    - replace: [Heavy flamer]
      with:
      - [Heavy bolter]
      - [Multi-melta]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Chem cannon: {range: 12, A: D6+1, S: 2, AP: -2, D: 2, abilities: [anti-infantry 2+, torrent]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Hunter-killer missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Inferno cannon: {range: 18, A: 2D6, S: 6, AP: -2, D: 1, abilities: [ignores cover, torrent]}
  Melta cannon: {range: 18, A: D3, BS: 4+, S: 9, AP: -4, D: D6, abilities: [blast, melta 4]}
  Multi-melta: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 3, later: 10}
  digests: {Flush Them Out: 8066a728be, Damaged: e89ea3e0d8, (models): 3529485ae5, (options): 43e8f17abf}
