# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Manticore:
    faction: Astra Militarum
    points: 150
    keywords: [artillery, astra militarum, frame, imperium, manticore, smoke, squadron, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 7+
    weapons: [Storm eagle rockets, Heavy bolter, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Hunter-killer missile]
    - replace: [Heavy bolter]
      with:
      - [Heavy flamer]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Hunter-killer missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Storm eagle rockets: {range: 120, A: D6, BS: 4+, S: 7, AP: -2, D: 3, abilities: [anti-infantry 2+, blast, indirect fire]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 3, later: 30}
  digests: {Furious Barrage: 6845b62422, Damaged: e89ea3e0d8, (models): 4ef5490a78, (options): 1cb77c1a96}
