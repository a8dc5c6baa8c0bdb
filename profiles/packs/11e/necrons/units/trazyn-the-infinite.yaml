# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Trazyn the Infinite:
    faction: Necrons
    points: 60
    keywords: [character, epic hero, infantry, necrons, noble, trazyn the infinite]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Empathic Obliterator]
    can_lead: [Immortals, Lychguard, Necron Warriors]
weapons:
  Empathic Obliterator: {range: melee, A: 4, WS: 2+, S: 7, AP: 0, D: D3, abilities: [sustained hits D3]}
pack:
  faction_keywords: [Necrons]
  digests: {Ancient Collector: 969ad504fa, Surrogate Hosts: 3e4af8701c, (models): a1002ea6da, (options): 7517182a8f, (attachments): 52cb5fe9e8}
