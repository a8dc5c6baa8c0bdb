# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Stormsword:
    faction: Astra Militarum
    points: 465
    keywords: [astra militarum, imperium, smoke, stormsword, titanic, vehicle]
    toughness: 13
    save: 2+
    wounds: 24
    leadership: 7+
    weapons: [2x Lascannon, 2x Twin heavy flamer, Twin heavy bolter, Armoured tracks, Stormsword siege cannon]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Concussive Wave: ['D3 mortal wounds on 5+ afterwards: ranged and non-overwatch and weapon stormsword siege cannon']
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
  Stormsword siege cannon: {range: 48, A: D6+6, BS: 4+, S: 16, AP: -4, D: D6+2, abilities: [blast, ignores cover]}
  Twin heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin heavy flamer: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Concussive Wave: b6b875e21a, Damaged: b8fd886a37, (models): d7e865b99f, (options): 494e17b9d7}
