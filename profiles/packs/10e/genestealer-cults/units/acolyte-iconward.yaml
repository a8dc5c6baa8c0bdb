# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Acolyte Iconward:
    faction: Genestealer Cults
    points: 50
    keywords: [acolyte iconward, character, genestealer cults, great devourer, grenades, infantry]
    toughness: 4
    save: 5+
    wounds: 3
    leadership: 6+
    weapons: [Cult claws, Autopistol]
    rules:
      Nexus of Devotion:
        leading: [feel no pain 5+, 'feel no pain 4+: own unit hybrid metamorphs']
    can_lead: [Hybrid Metamorphs, Neophyte Hybrids]
weapons:
  Autopistol: {range: 12, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Cult claws: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  digests: {Nexus of Devotion: a324a05139, Summon the Cult: 5658e71a23, (models): 1af6f6bb27, (options): 52f3af669c, (attachments): 738f8d54ba}
