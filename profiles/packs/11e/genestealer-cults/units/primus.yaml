# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Primus:
    faction: Genestealer Cults
    points: 60
    keywords: [character, genestealer cults, great devourer, infantry, primus]
    toughness: 3
    save: 5+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Scoped needle pistol, Cult bonesword, Toxin injector claw]
    rules:
      Cult Demagogue:
        leading: [+1 to hit]
    can_lead: [Acolyte Hybrids with Autopistols, Acolyte Hybrids with Hand Flamers, Hybrid Metamorphs, Neophyte Hybrids]
weapons:
  Cult bonesword: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 1}
  Scoped needle pistol: {range: 18, A: 1, BS: 2+, S: 1, AP: 0, D: D3, abilities: [anti-infantry 2+, ignores cover, pistol]}
  Toxin injector claw: {range: melee, A: 2, WS: 2+, S: 2, AP: 0, D: D3, abilities: [anti-infantry 2+, extra attacks]}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  digests: {Cult Demagogue: f87edf82de, Decoys and Misdirection: 26bcd21b19, (models): 7ea305ec65, (options): 4594e6bce7, (attachments): eb6d9c2367}
