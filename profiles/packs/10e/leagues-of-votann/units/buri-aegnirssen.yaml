# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Buri Aegnirssen:
    faction: Leagues of Votann
    points: 95
    keywords: [buri aegnirssen, character, epic hero, infantry, leagues of votann]
    toughness: 6
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Autoch‑pattern bolt pistol, Bane]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Grudge‑fuelled Fortitude: [gets back up on 2+]
weapons:
  Autoch‑pattern bolt pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Bane:
    modes:
      sweep: {range: melee, A: 10, WS: 2+, S: 6, AP: -2, D: 1}
      strike: {range: melee, A: 5, WS: 2+, S: 12, AP: -3, D: 3, abilities: [precision]}
pack:
  faction_keywords: [Leagues of Votann]
  digests: {Grudge‑fuelled Fortitude: 94042b7288, Unhinged Vengeance: 6039c0998d, (models): 8a1bee8ed2, (options): 5d6aa4f87c}
