# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Fuegan:
    faction: Aeldari
    points: 120
    keywords: [aeldari, aspect warrior, asuryani, character, epic hero, fuegan, grenades, infantry, phoenix lord]
    toughness: 3
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Searsong, The Fire Axe]
    rules:
      Burning Lance:
        leading: ['+6 range: weapon with melta']
      Unquenchable Resolve: [gets back up on 2+]
    can_lead: [Fire Dragons]
weapons:
  Searsong:
    modes:
      beam: {range: 12, A: 3, BS: 2+, S: 8, AP: -3, D: 2, abilities: [assault, melta 1, sustained hits 2]}
      lance: {range: 18, A: 1, BS: 2+, S: 14, AP: -4, D: D6, abilities: [assault, melta 6]}
  The Fire Axe: {range: melee, A: 6, WS: 2+, S: 5, AP: -4, D: 3}
pack:
  faction_keywords: [Asuryani]
  digests: {Burning Lance: 0366765f2a, Unquenchable Resolve: 94042b7288, (models): 66abff466c, (options): c330227ba3, (attachments): 4c6755cf38}
