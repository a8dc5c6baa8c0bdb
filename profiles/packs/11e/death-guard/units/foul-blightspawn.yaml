# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Foul Blightspawn:
    faction: Death Guard
    points: 60
    keywords: [chaos, character, death guard, foul blightspawn, grenades, infantry, nurgle]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Close combat weapon, Plague sprayer]
    rules:
      Blinding Spray:
        unit: ['fights first: if used']
    can_lead: [Plague Marines]
    beside:
    - {keywords: [character]}
weapons:
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Plague sprayer: {range: 12, A: D6, S: 7, AP: -2, D: 2, abilities: [anti-infantry 2+, ignores cover, torrent]}
pack:
  faction_keywords: [Death Guard]
  digests: {Blinding Spray: ffb5a5f48a, Putrefying Stink: 85af52ed2b, (models): db0a3fab8f, (options): b96c8d86a2, (attachments): fa72188b54}
