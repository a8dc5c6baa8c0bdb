# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kelermorph:
    faction: Genestealer Cults
    points: 60
    keywords: [character, genestealer cults, great devourer, infantry, kelermorph]
    toughness: 3
    save: 5+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Close combat weapon, Liberator autostubs]
    rules:
      Lone Operative: [lone operative]
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 3, AP: 0, D: 1}
  Liberator autostubs: {range: 12, A: 6, BS: 2+, S: 6, AP: -2, D: 1, abilities: [devastating wounds, pistol]}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  digests: {Heroic Fusillade: f77beb432c, Hypersensory Abilities: 608bf7ea98, (models): dbd78de47b, (options): e6d16bf9fa}
