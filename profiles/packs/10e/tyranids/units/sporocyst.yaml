# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sporocyst:
    faction: Tyranids
    points: 145
    keywords: [great devourer, monster, sporocyst, tyranids]
    toughness: 10
    save: 3+
    wounds: 10
    leadership: 8+
    weapons: [Sporocyst bio-weapons, Flensing whips]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
weapons:
  Flensing whips: {range: melee, A: 6, WS: 4+, S: 7, AP: -1, D: 2}
  Sporocyst bio-weapons: {range: 24, A: 10, BS: 4+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Seed Mucolids: acc5203d79, Hive Defences: 3a91300513, (models): c7e98cdf60, (options): 79ac814d41}
