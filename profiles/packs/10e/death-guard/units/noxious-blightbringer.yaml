# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Noxious Blightbringer:
    faction: Death Guard
    points: 50
    keywords: [chaos, character, death guard, infantry, noxious blightbringer, nurgle]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Plasma pistol, Cursed plague bell]
    rules:
      Sickening Vitality:
        leading: [reroll charge]
    can_lead: [Plague Marines, Poxwalkers]
    beside:
    - {keywords: [character]}
weapons:
  Cursed plague bell: {range: melee, A: 5, WS: 3+, S: 4, AP: 0, D: 2, abilities: [anti-psyker 2+, lethal hits]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Death Guard]
  digests: {Sickening Vitality: e92227e6f5, Tocsin of Misery: 921f5cc521, (models): faceba5e66, (options): 12af1f8f4a, (attachments): '3995261140'}
