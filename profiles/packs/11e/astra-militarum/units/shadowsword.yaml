# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Shadowsword:
    faction: Astra Militarum
    points: 375
    keywords: [astra militarum, frame, imperium, shadowsword, smoke, titanic, vehicle]
    toughness: 13
    save: 2+
    wounds: 24
    leadership: 7+
    weapons: [Twin heavy bolter, 2x Twin heavy flamer, Volcano cannon, 2x Lascannon, Armoured tracks]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Titan-killer:
        bearer: ['devastating wounds: ranged and weapon volcano cannon and monster/vehicle']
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
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
  Twin heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
  Volcano cannon: {range: 96, A: D3+1, BS: 4+, S: 24, AP: -5, D: 12, abilities: [blast, heavy]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 2, later: 30}
  digests: {Titan-killer: 055bc5d9f2, Damaged: b8fd886a37, (models): efad9569e1, (options): e503a5144e}
