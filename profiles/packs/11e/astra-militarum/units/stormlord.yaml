# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Stormlord:
    faction: Astra Militarum
    points: 395
    keywords: [astra militarum, frame, imperium, smoke, stormlord, titanic, transport, vehicle]
    toughness: 13
    save: 2+
    wounds: 24
    leadership: 7+
    weapons: [Twin heavy bolter, Vulcan mega-bolter, Armoured tracks, 2x Lascannon, 2x Twin heavy flamer, 2x Heavy stubber]
    rules:
      Firing Deck 12:
        bearer: [firing deck 12]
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
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
  Twin heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
  Vulcan mega-bolter: {range: 48, A: 20, BS: 4+, S: 6, AP: -1, D: 2, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 2, later: 35}
  digests: {Mount Up!: 1d17326f2a, Damaged: b8fd886a37, (models): 3f84b21aee, (options): b4ac141f6b}
