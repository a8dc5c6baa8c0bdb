# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Soul Grinder:
    faction: Chaos Daemons
    points: 180
    keywords: [chaos, daemon, legiones daemonica, shadow legion, soul grinder, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Warpsword, Iron claw, Harvester cannon, Torrent of burning blood]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Torrent of burning blood]
      with:
      - [Phlegm bombardment]
      - [Warp gaze]
      - [Scream of despair]
    - replace: [Warpsword]
      with:
      - [Warpclaw]
weapons:
  Harvester cannon: {range: 36, A: 3, BS: 3+, S: 10, AP: -1, D: 3}
  Iron claw: {range: melee, A: 5, WS: 3+, S: 16, AP: -3, D: D6+2}
  Phlegm bombardment: {range: 36, A: D6+1, BS: 3+, S: 7, AP: -1, D: 2, abilities: [blast, indirect fire, lethal hits]}
  Scream of despair: {range: 24, A: 6, BS: 3+, S: 9, AP: -2, D: 2, abilities: [devastating wounds, sustained hits 1]}
  Torrent of burning blood: {range: 12, A: 2D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Warpclaw: {range: melee, A: 6, WS: 3+, S: 8, AP: -1, D: 2, abilities: [extra attacks]}
  Warp gaze: {range: 48, A: D3, BS: 3+, S: 12, AP: -2, D: D6+2, abilities: [blast]}
  Warpsword: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: D6, abilities: [extra attacks]}
pack:
  faction_keywords: [Legiones Daemonica]
  surcharges: {from_copy: 3, later: 15}
  digests: {Scuttling Walker: 3d789c7df2, Daemonic Allegiance: 60e59b0734, Damaged: bd4c4f4b01, (models): 6718dcfb6f, (options): '4104036591'}
