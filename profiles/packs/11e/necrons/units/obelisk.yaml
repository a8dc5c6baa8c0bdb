# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Obelisk:
    faction: Necrons
    points: 280
    keywords: [fly, frame, necrons, obelisk, titanic, towering, vehicle]
    toughness: 13
    save: 2+
    wounds: 24
    leadership: 7+
    weapons: [Armoured bulk, 4x Tesla sphere]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Gravitic Pulse: ['D3 mortal wounds on 4+: fly and within 18 and if the target is marked and moves']
      Damaged:
        bearer: [damaged 8]
weapons:
  Armoured bulk: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Tesla sphere: {range: 24, A: 6, BS: 3+, S: 7, AP: 0, D: 1, abilities: [anti-fly 4+, sustained hits 2]}
pack:
  faction_keywords: [Necrons]
  surcharges: {from_copy: 2, later: 30}
  digests: {Gravitic Pulse: 33d49df75f, Damaged: b8fd886a37, (models): 8935ddd4c6, (options): e327a17a15}
