# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Psychomancer:
    faction: Necrons
    points: 65
    keywords: [character, cryptek, infantry, necrons, psychomancer]
    toughness: 4
    save: 4+
    wounds: 4
    leadership: 6+
    weapons: [Abyssal lance]
    can_support: [Immortals, Necron Warriors]
weapons:
  Abyssal lance:
    modes:
      ranged: {range: 18, A: 1, BS: 4+, S: 6, AP: -3, D: 3}
      melee: {range: melee, A: 1, WS: 4+, S: 6, AP: -3, D: 3}
pack:
  faction_keywords: [Necrons]
  digests: {Support: 337f151286, Nightmare Shroud: f869c24ab2, Harbinger of Despair: 33d474657d, (models): 868983f3a5, (options): 4b875f6aed, (attachments): 48366449cd}
