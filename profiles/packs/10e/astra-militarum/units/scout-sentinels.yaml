# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Scout Sentinels:
    faction: Astra Militarum
    points: 55
    keywords: [astra militarum, imperium, regiment, scout sentinels, smoke, squadron, vehicle, walker]
    toughness: 7
    save: 3+
    wounds: 7
    leadership: 7+
    models:
    - name: Scout Sentinel
      weapons: [Multi-laser, Close combat weapon]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Daring Recon:
        friendly: ['reroll hits of 1: ranged and own astra militarum and if the target is marked']
    sizes:
    - {models: [1], points: 55}
    - {models: [2], points: 110}
    options:
    - with:
      - [Sentinel chainsaw]
    - with:
      - [Hunter-killer missile]
    - replace: [Multi-laser]
      with:
      - [Lascannon]
      - [Plasma cannon]
      - [Autocannon]
      - [Heavy flamer]
      - [Missile launcher]
weapons:
  Autocannon: {range: 48, A: 2, BS: 4+, S: 9, AP: -1, D: 3}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 6, AP: 0, D: 1}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Hunter-killer missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 4+, S: 9, AP: -2, D: D6, abilities: [heavy]}
      frag: {range: 48, A: D6, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast, heavy]}
  Multi-laser: {range: 36, A: 4, BS: 4+, S: 6, AP: 0, D: 1}
  Plasma cannon:
    modes:
      standard: {range: 36, A: D3, BS: 4+, S: 7, AP: -2, D: 1, abilities: [blast]}
      supercharge: {range: 36, A: D3, BS: 4+, S: 8, AP: -3, D: 2, abilities: [blast, hazardous]}
  Sentinel chainsaw: {range: melee, A: 3, WS: 4+, S: 6, AP: -1, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Daring Recon: 01d3e2a16c, One Shot: b4fcb74464, (models): 6050ca7fa5, (options): ef2df371dc}
