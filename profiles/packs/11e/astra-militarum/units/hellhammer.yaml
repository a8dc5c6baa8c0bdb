# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hellhammer:
    faction: Astra Militarum
    points: 385
    keywords: [astra militarum, frame, hellhammer, imperium, smoke, titanic, vehicle]
    toughness: 13
    save: 2+
    wounds: 24
    leadership: 7+
    weapons: [2x Twin heavy flamer, Demolisher cannon, Coaxial autocannon, Heavy stubber, Twin heavy bolter, Armoured tracks, Hellhammer cannon, 2x Lascannon]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Close-quarters Warfare:
        bearer: ['+1 to hit: ranged and engaged and non-weapon with pistol']
      Damaged:
        bearer: [damaged 8]
    options:
    - with:
      - [2x Lascannon, 2x Twin heavy bolter]
      - [2x Lascannon, 2x Twin heavy flamer]
    - replace: [Twin heavy flamer, Twin heavy flamer]
      with:
      - [2x Twin heavy bolter]
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Coaxial autocannon: {range: 48, A: 2, BS: 4+, S: 9, AP: -1, D: 3}
  Demolisher cannon: {range: 24, A: D6+3, BS: 4+, S: 14, AP: -3, D: D6, abilities: [blast]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Hellhammer cannon: {range: 30, A: 4D6, BS: 4+, S: 7, AP: -1, D: 2, abilities: [blast, ignores cover]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
  Twin heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 2, later: 30}
  digests: {Close-quarters Warfare: 5875f7721c, Damaged: b8fd886a37, (models): '6691831383', (options): adc24108e6}
