# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Haruspex:
    faction: Tyranids
    points: 125
    keywords: [great devourer, haruspex, harvester, monster, tyranids]
    toughness: 11
    save: 3+
    wounds: 14
    leadership: 8+
    weapons: [Grasping tongue, Ravenous maw, Shovelling claws]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 5]
weapons:
  Grasping tongue: {range: 12, A: 1, BS: 3+, S: 6, AP: -2, D: D6+1, abilities: [precision]}
  Ravenous maw: {range: melee, A: 14, WS: 3+, S: 7, AP: -1, D: 2}
  Shovelling claws: {range: melee, A: 4, WS: 3+, S: 14, AP: -2, D: D6+1, abilities: [extra attacks]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  surcharges: {from_copy: 3, later: 10}
  digests: {Grisly Spectacle: 163933b2d1, Damaged: bd4c4f4b01, (models): a055082ddb, (options): b1d0049bbd}
