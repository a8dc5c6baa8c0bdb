# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wazdakka Gutsmek:
    faction: Orks
    points: 175
    keywords: [character, epic hero, mounted, orks, smoke, speed freeks, vehicle, wazdakka gutsmek]
    toughness: 8
    save: 3+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Grabba dragga, Psyko‑gatler, Fixit’s wrench, Speeding bulk and flaming exhaust]
    rules:
      Lone Operative: [lone operative]
      Deadly Demise D3: [deadly demise D3]
      Fixit da Grot: [regain D3 wounds]
weapons:
  Fixit’s wrench: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1, abilities: [extra attacks]}
  Grabba dragga:
    modes:
      ranged: {range: 12, A: 1, BS: 2+, S: 10, AP: -2, D: 3, abilities: [assault, precision]}
      melee: {range: melee, A: 6, WS: 2+, S: 10, AP: -2, D: 3, abilities: [lance]}
  Psyko‑gatler: {range: 24, A: 12, BS: 4+, S: 6, AP: -2, D: 2, abilities: [assault, sustained hits 1]}
  Speeding bulk and flaming exhaust: {range: melee, A: 6, WS: 2+, S: 5, AP: -1, D: 1, abilities: [extra attacks]}
pack:
  faction_keywords: [Orks]
  digests: {Fixit da Grot: 52a3e065dd, Throttlerokkit Shokka Engine: 839c5001b4, Waaagh! Wazdakka: fdf53b23da, (models): f0b6dbac03, (options): 904d9d5b88}
