# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Devilfish:
    faction: T’au Empire
    points: 75
    keywords: [dedicated transport, devilfish, fly, frame, t'au empire, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 13
    leadership: 7+
    weapons: [2x Twin pulse carbine, Accelerator burst cannon, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
    options:
    - with:
      - [Seeker missile]
    - with:
      - [Seeker missile]
    - replace: [Twin pulse carbine, Twin pulse carbine]
      with:
      - [2x Smart missile system]
weapons:
  Accelerator burst cannon: {range: 18, A: 4, BS: 4+, S: 6, AP: -1, D: 1}
  Armoured hull: {range: melee, A: 3, WS: 5+, S: 6, AP: 0, D: 1}
  Seeker missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6+1, abilities: [one shot]}
  Smart missile system: {range: 30, A: 3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [indirect fire]}
  Twin pulse carbine: {range: 20, A: 2, BS: 4+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  surcharges: {from_copy: 4, later: 10}
  digests: {Rapid Deployment: 5b064b3af6, (models): 47160345e3, (options): 92673e4c98}
