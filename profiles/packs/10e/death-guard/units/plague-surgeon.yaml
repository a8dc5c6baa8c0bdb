# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Plague Surgeon:
    faction: Death Guard
    points: 50
    keywords: [chaos, character, death guard, infantry, nurgle, plague surgeon]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt pistol, Balesword]
    rules:
      Inflamed Infections: ['critical hits 5+: melee and if the target is marked', 'critical hits 4+: melee and enemy below half and if the target is marked']
      Tainted Narthecium:
        leading: ['revive 1 model: non-own unit needle bearer']
    can_lead: [Plague Marines]
    beside:
    - {keywords: [character]}
weapons:
  Balesword: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [lethal hits, pistol]}
pack:
  faction_keywords: [Death Guard]
  digests: {Tainted Narthecium: 8a5ace2969, Inflamed Infections: eac441bb73, (models): 9db079b246, (options): 984c474db8, (attachments): fa72188b54}
