# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wyvern:
    faction: Astra Militarum
    points: 95
    keywords: [artillery, astra militarum, frame, imperium, smoke, squadron, vehicle, wyvern]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 7+
    weapons: [Armoured tracks, Heavy bolter, Wyvern quad stormshard mortar]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Suppression Bombardment:
        enemy: ['-1 to hit: non-own unit monster/own unit vehicle']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Heavy bolter]
      with:
      - [Heavy flamer]
    - with:
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Hunter-killer missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Wyvern quad stormshard mortar: {range: 48, A: 2D6, BS: 4+, S: 5, AP: 0, D: 1, abilities: [blast, indirect fire, twin-linked]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 3, later: 30}
  digests: {Suppression Bombardment: 94ce79c46a, Damaged: e89ea3e0d8, (models): 5f533fea36, (options): 49f7bfdc80}
