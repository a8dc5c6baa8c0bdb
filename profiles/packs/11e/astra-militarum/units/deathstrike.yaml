# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deathstrike:
    faction: Astra Militarum
    points: 125
    keywords: [artillery, astra militarum, deathstrike, frame, imperium, smoke, squadron, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 7+
    weapons: [Deathstrike missile, Armoured tracks, Heavy bolter]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Hunter-killer missile]
    - replace: [Heavy bolter]
      with:
      - [Heavy flamer]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Deathstrike missile: {A: 2D6, BS: 2+, S: 16, AP: -4, D: 1, abilities: [one shot, blast, 'only fires: stationary']}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Hunter-killer missile: {range: 48, A: 1, BS: 3+, S: 14, AP: -3, D: D6, abilities: [one shot]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 3, later: 20}
  digests: {Deathstrike Missile: e6443dc83d, Plasma Warhead: 2316d751dc, Damaged: e89ea3e0d8, (models): 42831942ed, (options): 1f9c6cb97b}
