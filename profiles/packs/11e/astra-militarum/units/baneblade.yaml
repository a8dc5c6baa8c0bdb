# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Baneblade:
    faction: Astra Militarum
    points: 415
    keywords: [astra militarum, baneblade, frame, imperium, smoke, titanic, vehicle]
    toughness: 13
    save: 2+
    wounds: 24
    leadership: 7+
    weapons: [2x Lascannon, 2x Twin heavy flamer, Baneblade cannon, Twin heavy bolter, Heavy stubber, Demolisher cannon, Coaxial autocannon, Armoured tracks]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Rolling Fortress:
        friendly: ['in cover: ranged and own astra militarum and if it is screened']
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
  Baneblade cannon: {range: 72, A: 3D6, BS: 4+, S: 12, AP: -2, D: 3, abilities: [blast]}
  Coaxial autocannon: {range: 48, A: 2, BS: 4+, S: 9, AP: -1, D: 3}
  Demolisher cannon: {range: 24, A: D6+3, BS: 4+, S: 14, AP: -3, D: D6, abilities: [blast]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
  Twin heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 2, later: 35}
  digests: {Rolling Fortress: 4b6b0f4540, Damaged: b8fd886a37, (models): 981f64ac14, (options): cefaa090a4}
