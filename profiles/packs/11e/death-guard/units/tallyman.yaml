# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tallyman:
    faction: Death Guard
    points: 60
    keywords: [chaos, character, death guard, infantry, nurgle, tallyman]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Plasma pistol, Close combat weapon]
    rules:
      Malicious Calculations:
        leading: [ignore hit modifiers]
    can_lead: [Plague Marines]
    beside:
    - {keywords: [character]}
weapons:
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Death Guard]
  digests: {Malicious Calculations: 8f88c2dbd1, Sevenfold Chant: 6628709d9e, (models): 9f7aee4aa7, (options): 93b7197d92, (attachments): fa72188b54}
