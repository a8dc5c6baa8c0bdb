# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Doomhammer:
    faction: Astra Militarum
    points: 380
    keywords: [astra militarum, doomhammer, frame, imperium, smoke, titanic, transport, vehicle]
    toughness: 13
    save: 2+
    wounds: 24
    leadership: 7+
    weapons: [2x Twin heavy flamer, Twin heavy bolter, Armoured tracks, Magma cannon, 2x Lascannon]
    rules:
      Firing Deck 12:
        bearer: [firing deck 12]
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Damaged:
        bearer: [damaged 8]
      Close-range Titan Killer:
        bearer: ['+6 damage: weapon magma cannon and monster/vehicle and non-half range']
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
  Magma cannon: {range: 24, A: D6+3, BS: 4+, S: 12, AP: -4, D: D6, abilities: [blast, melta 6]}
  Twin heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 2, later: 30}
  digests: {Close-range Titan Killer: 160731bb42, Damaged: b8fd886a37, (models): e9b3d4c7a6, (options): 271d7a16f5}
