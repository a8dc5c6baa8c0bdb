# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Darkstrider:
    faction: T’au Empire
    points: 60
    keywords: [character, darkstrider, epic hero, infantry, markerlight, t'au empire]
    toughness: 3
    save: 4+
    wounds: 3
    leadership: 7+
    weapons: [Close combat weapon, Shade]
    rules:
      Structural Analyser:
        leading: ['+1 to wound: ranged']
    can_lead: [Pathfinder Team]
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
  Shade: {range: 18, A: 2, BS: 2+, S: 5, AP: 0, D: 2, abilities: [assault]}
pack:
  faction_keywords: [T’au Empire]
  digests: {Structural Analyser: d9b0195aa8, Jammer Array: db0499a9c0, (models): 4bd7a55518, (options): 9811d52627, (attachments): 7e9c6955ee}
