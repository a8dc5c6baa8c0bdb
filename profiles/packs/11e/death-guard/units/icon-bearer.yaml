# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Icon Bearer:
    faction: Death Guard
    points: 45
    keywords: [chaos, character, death guard, grenades, icon bearer, infantry, nurgle]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 5+
    weapons: [Plague knife, Boltgun]
    can_lead: [Plague Marines]
    beside:
    - {keywords: [character]}
weapons:
  Boltgun: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits]}
  Plague knife: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits]}
pack:
  faction_keywords: [Death Guard]
  digests: {Unclean Icon: c178424df2, Blessed Icon of Disease: 371b5077dd, (models): d35babcbb4, (options): ae97fbc644, (attachments): fa72188b54}
