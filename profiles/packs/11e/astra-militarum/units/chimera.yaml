# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chimera:
    faction: Astra Militarum
    points: 75
    keywords: [astra militarum, chimera, dedicated transport, frame, imperium, smoke, squadron, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 7+
    weapons: [Heavy bolter, Multi-laser, Armoured tracks, Lasgun array]
    rules:
      Firing Deck 2:
        bearer: [firing deck 2]
      Deadly Demise D3:
        bearer: [deadly demise D3]
    options:
    - with:
      - [Hunter-killer missile]
    - with:
      - [Storm bolter]
      - [Heavy stubber]
    - replace: [Heavy bolter]
      with:
      - [Heavy flamer]
    - replace: [Multi-laser]
      with:
      - [Heavy bolter]
      - [Heavy flamer]
    - replace: [Multi-laser, Heavy bolter]
      with:
      - [2x Heavy flamer]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Hunter-killer missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Lasgun array: {range: 24, A: 6, BS: 4+, S: 3, AP: 0, D: 1, abilities: [rapid fire 6]}
  Multi-laser: {range: 36, A: 4, BS: 4+, S: 6, AP: 0, D: 1}
  Storm bolter: {range: 24, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 4, later: 10}
  digests: {Mobile Command Vehicle: 94c4b2e52f, (models): 45127c8c84, (options): 5c8b60b736}
