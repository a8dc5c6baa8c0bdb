# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Maugan Ra:
    faction: Aeldari
    points: 100
    keywords: [aeldari, aspect warrior, asuryani, character, epic hero, infantry, maugan ra, phoenix lord]
    toughness: 3
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Maugetar]
    rules:
      Harvester of Souls:
        leading: ['D3 mortal wounds on 5+ afterwards: ranged and non-overwatch']
    can_lead: [Dark Reapers]
weapons:
  Maugetar:
    modes:
      ranged: {range: 36, A: 6, BS: 2+, S: 7, AP: -2, D: 2, abilities: [devastating wounds, ignores cover]}
      melee: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2}
pack:
  faction_keywords: [Asuryani]
  digests: {Harvester of Souls: 8e11f67b73, Face of Death: 976474ed48, (models): 3bcafc4ee0, (options): 4750c348fc, (attachments): f3ff43f80f}
