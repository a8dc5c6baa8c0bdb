# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Boss Snikrot:
    faction: Orks
    points: 75
    keywords: [boss snikrot, character, epic hero, grenades, infantry, orks, smoke]
    toughness: 5
    save: 5+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Slugga, Mork’s Teeth]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Red Skull Kommandos:
        leading: [in cover]
    can_lead: [Kommandos]
weapons:
  Mork’s Teeth: {range: melee, A: 6, WS: 2+, S: 6, AP: -1, D: 2, abilities: [twin-linked, precision]}
  Slugga: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Orks]
  digests: {Red Skull Kommandos: 2e65502633, Kunnin’ Infiltrator: b3ce17041b, (models): 7416f88872, (options): 31022abc0b, (attachments): 8a9a145127}
