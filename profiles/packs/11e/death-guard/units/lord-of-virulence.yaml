# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lord of Virulence:
    faction: Death Guard
    points: 90
    keywords: [chaos, character, death guard, infantry, lord of virulence, nurgle, terminator]
    toughness: 7
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Power fist, Twin plague spewer]
    rules:
      Virulent Aura:
        leading: ['reroll wounds: ranged']
      Blight Bombardment:
        friendly: ['reroll hits of 1: ranged and own death guard and if the target is marked', 'reroll hits: ranged and weapon with blast and own death guard and if the target is marked']
    can_lead: [Blightlord Terminators, Deathshroud Terminators]
weapons:
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2, abilities: [lethal hits]}
  Twin plague spewer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [anti-infantry 2+, ignores cover, torrent, twin-linked]}
pack:
  faction_keywords: [Death Guard]
  digests: {Virulent Aura: f3837ce67a, Blight Bombardment: f8cc636da2, (models): d80c658daf, (options): 87c53095a2, (attachments): b1f28e79c9}
