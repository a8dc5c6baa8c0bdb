# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Banehammer:
    faction: Astra Militarum
    points: 385
    keywords: [astra militarum, banehammer, frame, imperium, smoke, titanic, transport, vehicle]
    toughness: 13
    save: 2+
    wounds: 24
    leadership: 7+
    weapons: [2x Twin heavy flamer, Twin heavy bolter, Tremor cannon, 2x Lascannon, Armoured tracks]
    rules:
      Firing Deck 6:
        bearer: [firing deck 6]
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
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
  Tremor cannon: {range: 36, A: 2D6+3, BS: 4+, S: 12, AP: -2, D: 3, abilities: [blast]}
  Twin heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 2, later: 35}
  digests: {Tremor Quake: f5c7098fbe, Damaged: b8fd886a37, (models): f73c84a355, (options): d81ef8775f}
