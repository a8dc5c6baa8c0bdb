# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Plasmancer:
    faction: Necrons
    points: 55
    keywords: [character, cryptek, infantry, necrons, plasmancer]
    toughness: 4
    save: 4+
    wounds: 4
    leadership: 6+
    weapons: [Plasmic lance]
    rules:
      Harbinger of Destruction:
        leading: ['successful hits critical on 5+: ranged']
      Living Lightning:
        unit: ['4x 1 mortal wound on 4+ unless hidden: ranged and within 18 and non-overwatch and non-indirect']
    can_lead: [Immortals, Necron Warriors]
    beside:
    - {keywords: [royal warden]}
    - {keywords: [noble]}
weapons:
  Plasmic lance:
    modes:
      ranged: {range: 18, A: 3, BS: 4+, S: 7, AP: -3, D: 2}
      melee: {range: melee, A: 2, WS: 4+, S: 7, AP: -3, D: 2}
pack:
  faction_keywords: [Necrons]
  digests: {Harbinger of Destruction: 6a5b1f1faf, Living Lightning: caefda4c72, (models): e64bb5ffc4, (options): 47fdf59d27, (attachments): 4f8172a53d}
