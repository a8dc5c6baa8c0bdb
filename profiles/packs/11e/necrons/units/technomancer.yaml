# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Technomancer:
    faction: Necrons
    points: 80
    keywords: [character, cryptek, fly, infantry, necrons, technomancer]
    toughness: 4
    save: 4+
    wounds: 4
    leadership: 6+
    weapons: [Staff of light]
    rules:
      Rites of Reanimation:
        leading: [feel no pain 5+]
      Technomancer:
        friendly: ['regain D3 wounds: own unit necrons']
    can_support: [Canoptek Wraiths, Immortals, Necron Warriors]
weapons:
  Staff of light:
    modes:
      ranged: {range: 18, A: 3, BS: 4+, S: 5, AP: -2, D: 1}
      melee: {range: melee, A: 2, WS: 4+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Necrons]
  surcharges: {from_copy: 2, later: 10}
  digests: {Support: acd0b9f4d9, Rites of Reanimation: d11d0fd88b, Technomancer: b9abeff204, (models): 4cbabba896, (options): f66887d25d, (attachments): acb28bfc06}
