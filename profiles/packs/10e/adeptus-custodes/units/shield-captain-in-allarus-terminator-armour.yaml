# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Shield-Captain in Allarus Terminator Armour:
    faction: Adeptus Custodes
    points: 130
    keywords: [adeptus custodes, character, imperium, infantry, shield captain, shield captain in allarus terminator armour, terminator]
    toughness: 7
    save: 2+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Guardian spear, Balistus grenade launcher]
    rules:
      Auramite and Adamantine: ['damage taken becomes 1: allocated and if used']
    options:
    - replace: [Guardian spear]
      with:
      - [Castellan axe]
    can_lead: [Allarus Custodians, Aquilon Custodians]
weapons:
  Balistus grenade launcher: {range: 18, A: D6, BS: 2+, S: 4, AP: -1, D: 1, abilities: [blast]}
  Castellan axe:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault]}
      melee: {range: melee, A: 6, WS: 2+, S: 9, AP: -1, D: 3}
  Guardian spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault]}
      melee: {range: melee, A: 7, WS: 2+, S: 7, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Auramite and Adamantine: aa9c21f70d, Strategic Mastery: e2751fe333, (models): 276eee2bbd, (options): 021212fac4, (attachments): 07ab713bd5}
