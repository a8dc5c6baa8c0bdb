# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Firesight Team:
    faction: T’au Empire
    points: 55
    keywords: [character, firesight team, infantry, markerlight, t'au empire]
    toughness: 3
    save: 4+
    wounds: 4
    leadership: 7+
    models:
    - name: Firesight Marksman
      weapons: [Longshot pulse rifles, Pulse pistol, Close combat weapons]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Precise Targeting:
        unit: ['reroll hits: if the target is spotted']
weapons:
  Close combat weapons: {range: melee, A: 4, WS: 5+, S: 3, AP: 0, D: 1}
  Longshot pulse rifles: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [heavy, precision]}
  Pulse pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: 0, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [T’au Empire]
  digests: {Precise Targeting: 5ab21333c3, (models): a6f1f9b940, (options): 5f866b30c6}
