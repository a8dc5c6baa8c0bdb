# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sir Hekhtur:
    faction: Imperial Knights
    keywords: [character, epic hero, imperial knights, imperium, infantry, sir hekhtur]
    toughness: 3
    save: 4+
    wounds: 3
    leadership: 5+
    weapons: [Close combat weapon, Hekhtur’s pistol]
    rules:
      Lone Operative: [lone operative]
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 2+, S: 3, AP: 0, D: 1}
  Hekhtur’s pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 2, abilities: [pistol]}
pack:
  faction_keywords: [Imperial Knights]
  without: [Code Chivalric, Super-heavy Walker]
  digests: {Using Sir Hekhtur: 70cb47d414, (models): 1c9d9dedbb, (options): 1c9d9dedbb}
