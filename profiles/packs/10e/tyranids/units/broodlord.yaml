# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Broodlord:
    faction: Tyranids
    points: 80
    keywords: [broodlord, character, great devourer, infantry, psyker, synapse, tyranids, vanguard invader]
    toughness: 5
    save: 4+
    wounds: 6
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Broodlord claws and talons]
    rules:
      Vicious Insight:
        leading: [devastating wounds]
      Hypnotic Gaze:
        enemy: ['-1 to hit: melee']
    can_lead: [Genestealers]
weapons:
  Broodlord claws and talons: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2, abilities: [devastating wounds, twin-linked]}
pack:
  faction_keywords: [Tyranids]
  digests: {Vicious Insight: eedbef9b17, Hypnotic Gaze: 3839d45088, (models): 729be8ce4a, (options): 622acb17be, (attachments): be6225bcb3}
