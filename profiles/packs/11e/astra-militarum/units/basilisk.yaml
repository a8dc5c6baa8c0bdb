# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Basilisk:
    faction: Astra Militarum
    points: 115
    keywords: [artillery, astra militarum, basilisk, frame, imperium, smoke, squadron, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 7+
    weapons: [Earthshaker cannon, Heavy bolter, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Earthshaker Rounds:
        enemy: ['-2 to charge: own unit infantry']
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
  Earthshaker cannon: {range: 240, A: D6+3, BS: 4+, S: 8, AP: -2, D: 2, abilities: [blast, indirect fire]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Hunter-killer missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6, abilities: [one shot]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 3, later: 30}
  digests: {Earthshaker Rounds: b605aa4073, Damaged: e89ea3e0d8, (models): 9c7701d0c5, (options): 26f03b195c}
