# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Hydra:
    faction: Astra Militarum
    points: 95
    keywords: [astra militarum, hydra, imperium, smoke, squadron, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 7+
    weapons: [Hydra autocannon, Armoured tracks, Heavy bolter]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Flak Battery:
        bearer: ['reroll hits: fly']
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
  Hydra autocannon: {range: 72, A: 4, BS: 4+, S: 9, AP: -1, D: 3, abilities: [anti-fly 2+, twin-linked]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Flak Battery: 80c4371eed, One Shot: b4fcb74464, Damaged: e89ea3e0d8, (models): fc6dfb74c2, (options): ce89c094fd}
