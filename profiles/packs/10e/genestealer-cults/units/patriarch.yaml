# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Patriarch:
    faction: Genestealer Cults
    points: 75
    keywords: [character, genestealer cults, great devourer, infantry, patriarch, psyker]
    toughness: 5
    save: 4+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Patriarch’s claws]
    rules:
      Might From Beyond:
        leading: ['devastating wounds: melee']
    can_lead: [Purestrain Genestealers]
weapons:
  Patriarch’s claws: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2, abilities: [devastating wounds, twin-linked]}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  digests: {Might From Beyond: 592831004b, Cosmic Horror: 713568949c, Psychic Familiar: 8e923be032, Supreme Commander: 17b48e694d, (models): 2288c6dd07, (options): ae9994bc53, (attachments): acc53141fc}
