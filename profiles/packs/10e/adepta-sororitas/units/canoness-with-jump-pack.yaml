# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Canoness with Jump Pack:
    faction: Adepta Sororitas
    points: 75
    keywords: [adepta sororitas, canoness, canoness with jump pack, character, fly, grenades, imperium, infantry, jump pack]
    toughness: 3
    save: 3+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Blessed halberd]
    rules:
      Divine Deliverance: ['+3 attacks: melee and if used', 'devastating wounds: melee and if used']
    options:
    - replace: [Blessed halberd]
      with:
      - [Ministorum hand flamer, Power weapon]
      - [Holy eviscerator]
    can_lead: [Seraphim Squad, Zephyrim Squad]
weapons:
  Blessed halberd: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2}
  Holy eviscerator: {range: melee, A: 3, WS: 2+, S: 6, AP: -2, D: 2, abilities: [sustained hits 1]}
  Ministorum hand flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Power weapon: {range: melee, A: 4, WS: 2+, S: 4, AP: -2, D: 2}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Sacred Command: e2751fe333, Divine Deliverance: b09f9a9e8b, (models): be9f7eeaeb, (options): 9d598f7bac, (attachments): 511978169f}
