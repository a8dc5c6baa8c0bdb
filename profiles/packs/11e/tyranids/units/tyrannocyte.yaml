# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tyrannocyte:
    faction: Tyranids
    points: 80
    keywords: [dedicated transport, fly, frame, great devourer, monster, transport, tyranids, tyrannocyte, vanguard invader]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 8+
    weapons: [Flensing whips, Tyrannocyte bio-weapons]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
weapons:
  Flensing whips: {range: melee, A: 6, WS: 4+, S: 7, AP: -1, D: 2}
  Tyrannocyte bio-weapons: {range: 24, A: 5, BS: 4+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  surcharges: {from_copy: 4, later: 10}
  digests: {Aerial Seeding: 04f334b251, (models): 475c3099fa, (options): cf76fa1ed9}
